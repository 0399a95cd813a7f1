#include "check_command.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <tuple>

#include "check_input.h"
#include "io.h"

namespace ppl2sql::cli {
namespace {

using Json = nlohmann::ordered_json;

/// The code of a line or a file that holds no query.
constexpr std::string_view bad_input = "input";

/// The queries that got one message.
struct Cause {
  std::string code;
  std::string message;
  std::vector<std::string> origins;
};

class Causes {
 public:
  void add(std::string_view code, const std::string& message, const std::string& origin) {
    auto& origins = origins_[{std::string(code), message}];
    if (origins.empty() || origins.back() != origin) origins.push_back(origin);
  }

  /// The commonest first.
  [[nodiscard]] std::vector<Cause> ranked() const {
    std::vector<Cause> causes;
    causes.reserve(origins_.size());
    for (const auto& [key, origins] : origins_) causes.push_back({key.first, key.second, origins});
    std::ranges::sort(causes, {}, [](const Cause& cause) {
      return std::pair(-std::ssize(cause.origins), std::tie(cause.code, cause.message));
    });
    return causes;
  }

  [[nodiscard]] Json json() const {
    Json json = Json::array();
    for (const auto& [code, message, origins] : ranked())
      json.push_back({{"code", code}, {"message", message}, {"count", origins.size()}, {"queries", origins}});
    return json;
  }

  [[nodiscard]] std::string text(const std::string& title) const {
    std::string text;
    for (auto [code, message, origins] : ranked()) {
      // A message may quote the query, whose control characters would drive the terminal.
      std::ranges::replace_if(message, [](unsigned char c) { return c < ' ' || c == 0x7F; }, ' ');
      text.append("  ").append(std::to_string(origins.size())).append(" x ").append(code);
      text.append(": ").append(message).append("\n");
      for (const auto& origin : origins) text.append("      ").append(origin).append("\n");
    }
    return text.empty() ? text : "\n" + title + "\n" + text;
  }

 private:
  std::map<std::pair<std::string, std::string>, std::vector<std::string>> origins_;
};

class Report {
 public:
  explicit Report(bool as_json) : as_json_(as_json) {}

  void add_problem(const std::string& origin, const std::string& problem) {
    ++refused_;
    refusals_.add(bad_input, problem, origin);
    if (as_json_) {
      const Json error = {{"code", bad_input}, {"message", problem}};
      queries_.push_back({{"origin", origin}, {"translates", false}, {"errors", Json::array({error})}});
    } else {
      print(stdout, origin + ": error[" + std::string(bad_input) + "]: " + problem);
    }
  }

  void add(const Query& query, const Result<Translation>& result) {
    ++(result ? translated_ : refused_);
    if (result && !result->warnings.empty()) ++warned_;
    const auto& diagnostics = result ? result->warnings : result.errors();
    for (const auto& each : diagnostics)
      (result ? warnings_ : refusals_).add(name(each.code), each.message, query.origin);
    if (as_json_) {
      Json entry = {{"origin", query.origin}, {"translates", static_cast<bool>(result)}};
      entry.update(Json::parse(to_json(result, query.text)));
      queries_.push_back(std::move(entry));
      return;
    }
    if (diagnostics.empty()) print(stdout, query.origin + ": ok");
    for (const auto& each : diagnostics) print(stdout, render(each, query.text, query.origin));
  }

  /// Returns the exit status.
  int finish() {
    const auto total = translated_ + refused_;
    if (total == 0) fail("the files hold no query");
    if (as_json_) {
      const Json report = {
          {"summary", {{"queries", total}, {"translated", translated_}, {"warned", warned_}, {"refused", refused_}}},
          {"refusals", refusals_.json()},
          {"warnings", warnings_.json()},
          {"queries", std::move(queries_)}};
      print(stdout, report.dump(2, ' ', /*ensure_ascii=*/false, Json::error_handler_t::replace));
    } else {
      print(stdout, warnings_.text("Warnings by cause:") + refusals_.text("Refusals by cause:") + "\nTranslated " +
                        std::to_string(translated_) + " of " + std::to_string(total) + " (" + std::to_string(warned_) +
                        " with warnings), refused " + std::to_string(refused_) + ".");
    }
    return refused_ == 0 ? 0 : exit_refused;
  }

 private:
  bool as_json_;
  std::size_t translated_ = 0;
  std::size_t warned_ = 0;
  std::size_t refused_ = 0;
  Causes refusals_;
  Causes warnings_;
  Json queries_ = Json::array();
};

}  // namespace

int check_command(const CheckRequest& request) {
  const auto& options = request.translation.options;
  const bool has_schema = !request.translation.schema_files.empty();
  const auto catalog = read_schemas(request.translation);
  Report report(request.format == "json");
  for (const auto& path : request.paths) {
    for_each_query(path, [&](const SavedQuery& saved) {
      const auto& [text, origin] = saved.query;
      if (saved.problem.empty()) {
        report.add(saved.query,
                   has_schema ? ppl2sql::translate(text, catalog, options) : ppl2sql::translate(text, options));
      } else {
        report.add_problem(origin, saved.problem);
      }
    });
  }
  return report.finish();
}

}  // namespace ppl2sql::cli
