// Translates the input for every dialect, with its topic's catalog and with none.

#include "seeds.h"
#include "target.h"

void ppl2sql::fuzz::test(std::string_view input) {
  // What these two add is the same in every dialect.
  Options options{.parameters = {{"a", "t"}, {"b", std::int64_t{-1}}, {"on", true}, {"rate", 0.5}},
                  .explain = true,
                  .legacy_spark = true};
  for (const auto& [name, dialect] : dialects()) {
    options.dialect = dialect;
    const auto result = translate(input, catalog_of(input), options);
    check(result, input);
    check(translate(input, options), input);
    // So is bad syntax, which most random changes give.
    if (!result && result.errors().front().code == Code::syntax) return;
    options.explain = options.legacy_spark = false;
  }
}
