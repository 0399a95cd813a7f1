#include "run_readings.h"

#include <algorithm>

#include "io.h"
#include "run_duckdb.h"

namespace ppl2sql::cli {
namespace {

constexpr int sample_rows = 1000;

std::string trimmed(const std::string& column) { return "nullif(trim(" + sql_name(column) + "), '')"; }

std::string where_matches(const std::string& text, const std::string& pattern, const std::string& value) {
  return "CASE WHEN regexp_full_match(" + text + ", " + sql_string(pattern) + ") THEN " + value + " END";
}

std::string try_cast(const std::string& value, const std::string& type) {
  return "TRY_CAST(" + value + " AS " + type + ")";
}

/// `007` is not a number, which would lose its zeros; nor are more whole digits than a double keeps.
std::string number(const std::string& text, const std::string& point, const std::string& group, bool whole) {
  const std::string marks = "[" + group + "'\\x{A0}\\x{202F}]";
  const std::string digits =
      "(0|[1-9]\\d{0," + std::string(whole ? "18" : "14") + "}|[1-9]\\d{0,2}(" + marks + "\\d{3})+)";
  const std::string fraction = "[" + point + "]\\d+";
  const std::string pattern = whole ? digits : "(" + digits + "(" + fraction + ")?|" + fraction + ")([eE][-+]?\\d+)?";
  const std::string plain = "replace(regexp_replace(" + text + ", " + sql_string(marks) + ", '', 'g'), ',', '.')";
  return where_matches(text, "[-+]?" + pattern, try_cast(plain, whole ? "BIGINT" : "DOUBLE"));
}

/// Adds a date and a timestamp whose day matches `pattern` and is written in one of `formats`, which have spaces for
/// any punctuation.
void add_spelled(std::vector<Reading>& readings, const std::string& text, const std::string& pattern,
                 const std::vector<std::string>& formats, const std::string& option) {
  const std::string day = "regexp_replace(regexp_extract(" + text + ", '^" + pattern + "'), '[-/., ]+', ' ', 'g')";
  std::vector<std::string> list(formats.size());
  std::ranges::transform(formats, list.begin(), sql_string);
  const std::string date = "try_strptime(" + day + ", [" + joined(list) + "])::DATE";
  const std::string clock = "regexp_replace(" + text + ", '^" + pattern + "[,:T]? *', '')";
  const std::string iso = "(" + date + " || ' ' || " + clock + ")";
  const std::string with_offset = "regexp_replace(" + iso + ", ' ([-+]\\d)', '\\1')";
  const std::string timestamp = "coalesce(" + try_cast("trim(" + with_offset + ")", "TIMESTAMPTZ") +
                                "::TIMESTAMP, try_strptime(" + iso +
                                ", ['%Y-%m-%d %I:%M:%S %p', '%Y-%m-%d %I:%M %p']))";
  readings.push_back({Type::date(), where_matches(text, pattern, date), option});
  readings.push_back({Type::timestamp(), where_matches(text, pattern + "([,:T ].*)?", timestamp), option});
}

struct Fit {
  bool most = false;
  /// A value that does not fit, or null.
  nlohmann::json misfit;
  /// A value that fits, and means something else in a reading with another option, or null.
  nlohmann::json ambiguous;
};

/// How each reading of each column fits, in that order. One scan.
std::vector<Fit> measure(const std::vector<TextColumn>& columns, const std::string& source, const std::string& origin,
                         bool compare) {
  Statements macros;
  std::vector<std::string> measures;
  for (const TextColumn& column : columns) {
    const std::string text = trimmed(column.name);
    for (const Reading& reading : column.readings) {
      std::vector<std::string> differs = {"false"};
      for (const Reading& rival : column.readings) {
        if (compare && rival.option != reading.option) differs.push_back(reading.value + " <> " + rival.value);
      }
      // A macro each keeps every statement short enough to be an argument.
      const std::string call = "fit" + std::to_string(measures.size()) + "(" + sql_name(column.name) + ")";
      macros.push_back(joined({"CREATE MACRO ", call, " AS json_array(count(", reading.value, ") * 2 > count(", text,
                               "), min(CASE WHEN ", reading.value, " IS NULL THEN ", text, " END), min(CASE WHEN ",
                               joined(differs, " OR "), " THEN ", text, " END))"},
                              ""));
      measures.push_back(call);
    }
  }
  std::vector<Fit> fits;
  if (measures.empty()) return fits;
  const auto rows = fetch(macros, "SELECT " + joined(measures) + " FROM " + source, "read " + origin);
  for (const auto& fit : rows.at(0)) fits.push_back({fit[0], fit[1], fit[2]});
  return fits;
}

void settle(TextColumn& column, std::span<const Fit> fits, const std::string& origin) {
  const std::string place = origin + ": column " + sql_string(column.name);
  std::vector<Reading> fitting;
  const Fit* best = nullptr;
  for (std::size_t index = 0; index < fits.size(); ++index) {
    if (!fits[index].misfit.is_null()) continue;
    fitting.push_back(column.readings[index]);
    if (best == nullptr) best = &fits[index];
  }
  if (best == nullptr) {
    print(stderr, "warning: " + place + " is read as text, because " + fits.back().misfit.dump() + " is not a " +
                      (column.readings.back().type.is_number() ? "number" : column.readings.back().type.name()) +
                      " like its other values");
    column.readings.clear();
    return;
  }
  const auto rival =
      std::ranges::find_if(fitting, [&](const Reading& other) { return other.option != fitting[0].option; });
  if (rival != fitting.end() && !best->ambiguous.is_null()) {
    fail(place + " is ambiguous: " + best->ambiguous.dump() + " can be read in two ways\nAdd " + fitting[0].option +
         " or " + rival->option + ", or keep it as it is with --text.");
  }
  column.readings = {fitting[0]};
}

}  // namespace

std::vector<Reading> scalar_readings(const std::string& column, const Conventions& conventions, bool semicolons) {
  const std::string text = trimmed(column);
  std::vector<Reading> readings = {{Type::boolean(), where_matches(text, "(?i)true|false", try_cast(text, "BOOLEAN"))}};
  for (const bool whole : {true, false}) {
    const Type type = whole ? Type::int64() : Type::float64();
    if (conventions.decimal != "comma") readings.push_back({type, number(text, ".", ",", whole), "--decimal point"});
    if (conventions.decimal == "point") continue;
    const bool groups = semicolons || conventions.decimal == "comma";
    readings.push_back({type, number(text, ",", groups ? "." : "", whole), "--decimal comma"});
  }
  return readings;
}

std::vector<Reading> time_readings(const std::string& column, const Conventions& conventions) {
  const std::string text = trimmed(column);
  std::vector<Reading> readings;
  add_spelled(readings, text, R"(\d{4}[-/.]\d\d?[-/.]\d\d?)", {"%Y %m %d"}, "");
  add_spelled(readings, text, R"((?:\d\d?[-/. ]+[A-Za-z]{3,9}|[A-Za-z]{3,9}\.? \d\d?)[-/., ]+\d\d(?:\d\d)?)",
              {"%d %b %y", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y"}, "");
  // `1.2.24` is more often a version than a date.
  const std::string numeric = R"((?:\d\d?[-/.]\d\d?[-/.]\d{4}|\d\d?[-/]\d\d?[-/]\d\d))";
  if (conventions.date_order != "mdy")
    add_spelled(readings, text, numeric, {"%d %m %y", "%d %m %Y"}, "--date-order dmy");
  if (conventions.date_order != "dmy")
    add_spelled(readings, text, numeric, {"%m %d %y", "%m %d %Y"}, "--date-order mdy");
  return readings;
}

void choose_readings(std::vector<TextColumn>& columns, const std::string& source, const std::string& origin) {
  // A sample rules out most readings cheaply; the rest are tried on every row.
  const auto sampled =
      measure(columns, "(FROM " + source + " LIMIT " + std::to_string(sample_rows) + ")", origin, false);
  auto fit = sampled.begin();
  for (TextColumn& column : columns) {
    std::erase_if(column.readings, [&](const Reading&) {
      const Fit& found = *fit++;
      return !found.most && !found.misfit.is_null();
    });
  }
  const auto fits = measure(columns, source, origin, true);
  std::span<const Fit> rest = fits;
  for (TextColumn& column : columns) {
    const auto own = rest.first(column.readings.size());
    rest = rest.subspan(own.size());
    if (std::ranges::any_of(own, &Fit::most)) {
      settle(column, own, origin);
    } else {
      column.readings.clear();
    }
  }
}

}  // namespace ppl2sql::cli
