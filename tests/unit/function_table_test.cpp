// Properties of every function in the table, and the reference that is made from it.

#include <gtest/gtest.h>

#include <cstdlib>
#include <fstream>
#include <sstream>

#include "core/format.h"
#include "core/strings.h"
#include "specimens.h"

namespace ppl2sql::testing_support {
namespace {

#ifdef PPL2SQL_SANITIZED
constexpr std::size_t depth = 3;  // More levels run the same code, slowly.
#else
constexpr std::size_t depth = 20;
#endif
// Each level that shares its argument takes a CTE, with its name and keywords, which a lone call on a column does not.
constexpr std::size_t step_overhead = 120;

// Functions that are known only so that they can be refused with a reason.
bool is_refused(std::string_view name) { return name == "geoip"; }

// A call inside a call. A result of another type than the argument's goes through a test for null.
std::string nested(const Specimen& specimen, std::size_t levels, bool fits) {
  auto inner = specimen.column;
  for (std::size_t i = 0; i < levels; ++i) {
    const auto call = specimen.around(inner);
    inner = fits ? call : formatted("if(isnull({}), null, {})", call, specimen.column);
  }
  return inner;
}

TEST(FunctionTable, TwentyNestedCallsAreAboutTwentyTimesAsLong) {
  int checked = 0;
  for (const auto& family : analyze::function_families()) {
    for (const auto& function : family.functions) {
      for (const auto name : split(function.names, ' ')) {
        const auto specimen = specimen_of(name, function);
        EXPECT_EQ(specimen.pattern.empty(), is_refused(name)) << "add a valid call of " << name << " to specimens.cpp";
        if (specimen.column.empty()) continue;
        for (const auto& [dialect_name, dialect] : dialects()) {
          const auto lone = translate_value(nested(specimen, 1, true), dialect);
          const bool fits = lone && lone->columns[0].type == translate_value(specimen.column, dialect)->columns[0].type;
          const auto one = translate_value(nested(specimen, 1, fits), dialect);
          if (!one) continue;
          const auto many = translate_value(nested(specimen, depth, fits), dialect);
          EXPECT_TRUE(many) << name << " on " << dialect_name << ": " << many.errors().front().message;
          if (!many) continue;
          EXPECT_LE(many->sql.size(), depth * (one->sql.size() * 5 / 4 + step_overhead))
              << name << " on " << dialect_name;
          ++checked;
        }
      }
    }
  }
  EXPECT_GT(checked, 300);
}

std::string parameters(std::string_view signature) {
  std::vector<std::string> shown;
  for (const auto kind : signature.empty() ? std::vector<std::string_view>() : split(signature, ' ')) {
    const auto bare = replace_all(kind.substr(0, kind.find_first_of("?*")), "syntax", "any");
    shown.push_back(kind.ends_with('?') ? formatted("[{}]", bare) : kind.ends_with('*') ? bare + "..." : bare);
  }
  return join(shown, ", ");
}

std::string reference() {
  std::string page =
      "# Functions\n\n"
      "<!-- Made from the tables in src/analyze/functions by `tools/dev reference`. -->\n\n"
      "A null argument gives null unless a row says otherwise, and so does a value outside a function's domain. Where "
      "a\n"
      "`number` or a `timestamp` is expected, text is [converted](types.md). The last column lists the dialects that "
      "refuse\n"
      "a typical call on columns; others may refuse particular arguments, and always say which.\n";
  for (const auto& family : analyze::function_families()) {
    page += formatted("\n## {}\n\n| Function | Arguments | Gives | Refused by |\n| --- | --- | --- | --- |\n",
                      family.title);
    for (const auto& function : family.functions) {
      const auto specimen = specimen_of(split(function.names, ' ').front(), function);
      std::vector<std::string> refusing;
      for (const auto& [name, dialect] : dialects()) {
        if (specimen.pattern.empty() || !translate_value(specimen.around(specimen.column), dialect))
          refusing.push_back(name);
      }
      page +=
          formatted("| `{}` | {} | {} | {} |\n", replace_all(function.names, " ", "`, `"),
                    parameters(function.signature), replace_all(function.summary, "|", "\\|"), join(refusing, ", "));
    }
  }
  return page;
}

TEST(FunctionTable, TheReferenceIsCurrent) {
  constexpr const char* path = PPL2SQL_SOURCE_DIR "/docs/functions.md";
  // NOLINTNEXTLINE(concurrency-mt-unsafe): no other thread runs
  if (std::getenv("PPL2SQL_WRITE_REFERENCE") != nullptr) std::ofstream(path) << reference();
  std::ostringstream stored;
  stored << std::ifstream(path).rdbuf();
  EXPECT_EQ(stored.str(), reference()) << "run tools/dev reference";
}

}  // namespace
}  // namespace ppl2sql::testing_support
