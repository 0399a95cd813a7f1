#include "specimens.h"

#include <algorithm>
#include <map>

#include "core/format.h"
#include "core/strings.h"

namespace ppl2sql::testing_support {
namespace {

using Words = std::vector<std::string_view>;

// For the functions whose signature does not say enough.
const std::map<std::string_view, Specimen> written = {
    {"+", {"(# + i)", "i"}},
    {"-", {"(# - i)", "i"}},
    {"in", {"(# in (1, 2))", "i"}},
    {"not", {"(not #)", "b"}},
    {"between", {"(# between i and 9)", "i"}},
    {"contains", {"(# contains 'a')", "s"}},
    {".", {"# . ' ms'", ""}},
    {"case", {"case(b, #, i > 1, 2 else 3)", "i"}},
    {"cast", {"cast(# as int)", "s"}},
    {"coalesce", {"coalesce(#, i)", "i"}},
    {"rand", {"rand()", ""}},
    {"sha2", {"sha2(#, 256)", "s"}},
    // A typical regex is a constant.
    {"regexp_match", {"regexp_match(#, 'a+')", "s"}},
    {"replace", {"replace(#, 'a+', 'b')", "s"}},
    {"mvfind", {"mvfind(#, 'a+')", "strings"}},
};

// What may fill a parameter of each kind, columns first.
Words candidates(std::string_view kind) {
  if (kind == "number" || kind == "double") return {"x", "2"};
  if (kind == "integer") return {"i", "2", "256"};
  if (kind == "string") return {"s", "'a'", "'-1d'", "'UTC'", "'10.0.0.0/8'"};
  if (kind == "boolean") return {"b", "true"};
  if (kind == "timestamp") return {"ts"};
  if (kind == "array") return {"strings"};
  if (kind == "lambda") return {"e -> e = s", "(so_far, e) -> concat(so_far, e)"};
  return {"s", "x", "ts", "i", "strings", "words", "'a'", "interval 1 day", "day", "date", "'usa'", "2"};
}

bool is_column(std::string_view word) { return is_one_of(word, "s x i b ts strings"); }

bool translates(const Specimen& specimen) {
  for (const auto& [name, dialect] : dialects()) {
    const auto result = translate_value(specimen.around(specimen.column), dialect);
    // Any other refusal is the same in every dialect.
    if (result || result.errors().front().code != Code::unsupported) return static_cast<bool>(result);
  }
  return false;
}

Specimen call_of(std::string_view name, Words args) {
  Specimen specimen;
  if (const auto column = std::ranges::find_if(args, is_column); column != args.end())
    specimen.column = std::exchange(*column, "#");
  const bool is_operator = !is_letter(name.front()) || is_one_of(name, "and or xor");
  specimen.pattern = is_operator ? formatted("({})", join({args.begin(), args.end()}, formatted(" {} ", name)))
                                 : formatted("{}({})", name, join({args.begin(), args.end()}, ", "));
  return specimen;
}

// Tries the candidates of the remaining parameters in turn.
Specimen search(std::string_view name, const Words& kinds, Words args) {
  if (args.size() == kinds.size()) {
    auto specimen = call_of(name, args);
    return translates(specimen) ? specimen : Specimen();
  }
  args.emplace_back();
  for (const auto candidate : candidates(kinds[args.size() - 1])) {
    args.back() = candidate;
    if (auto found = search(name, kinds, args); !found.pattern.empty()) return found;
  }
  return {};
}

}  // namespace

std::string Specimen::around(std::string_view argument) const {
  return replace_all(pattern, "#", argument.empty() ? "s" : argument);
}

Specimen specimen_of(std::string_view name, const analyze::Function& function) {
  if (const auto found = written.find(name); found != written.end()) return found->second;
  auto kinds = function.signature.empty() ? Words() : split(function.signature, ' ');
  // These are named options, which no candidate fits; finding that out takes thousands of translations.
  if (!kinds.empty() && kinds.back() == "syntax*") kinds.pop_back();
  const auto is_optional = [](std::string_view kind) { return kind.ends_with('?') || kind.ends_with('*'); };
  const auto required = kinds.size() - static_cast<std::size_t>(std::ranges::count_if(kinds, is_optional));
  for (auto& kind : kinds) kind.remove_suffix(is_optional(kind) ? 1 : 0);
  // With all its arguments if that can be done, as the longest form is the likeliest to repeat one.
  for (auto count = kinds.size();; --count) {
    auto found = search(name, {kinds.begin(), kinds.begin() + static_cast<std::ptrdiff_t>(count)}, {});
    if (!found.pattern.empty() || count == required) return found;
  }
}

Result<Translation> translate_value(std::string_view expression, Dialect dialect) {
  static const auto catalog = [] {
    MemoryCatalog tables;
    tables.add({.name = "t",
                .columns = {{"s", Type::string()},
                            {"x", Type::float64()},
                            {"i", Type::int32()},
                            {"b", Type::boolean()},
                            {"ts", Type::timestamp()},
                            {"strings", Type::array(Type::string())},
                            {"words", Type::text()}}});
    return tables;
  }();
  return translate(formatted("source=t | eval r = {} | fields r", expression), catalog, {.dialect = dialect});
}

}  // namespace ppl2sql::testing_support
