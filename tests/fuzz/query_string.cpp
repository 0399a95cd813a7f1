// The input is the text of query_string and of simple_query_string. It is also turned into SQL.

#include "analyze/relevance/text_query.h"
#include "target.h"

namespace ppl2sql::fuzz {

void test(std::string_view input) {
  using namespace analyze::relevance;
  may_refuse([&] { parse_query_string(input, Occurs::must); });
  may_refuse([&] { parse_simple_query_string(input, Occurs::must, "and not phrase precedence slop"); });

  static const MemoryCatalog catalog = [] {
    MemoryCatalog one;
    one.add({.name = "t",
             .columns = {{"a", Type::text()},
                         {"b", Type::string()},
                         {"c", Type::int32()},
                         {"d", Type::timestamp()},
                         {"e", Type::ip()},
                         {"f", Type::array(Type::structure({{"g", Type::float64()}}))}}});
    return one;
  }();
  // One dialect for each input leaves the time to the parsers.
  const Options options{.dialect = std::next(dialects().begin(), std::ssize(input) % std::ssize(dialects()))->second,
                        .parameters = {{"text", std::string(input)}}};
  for (const std::string_view query :
       {"source=t | where query_string(['a'], ${text})", "source=t | where simple_query_string(['a', 'b'], ${text})"})
    check(translate(query, catalog, options), query);
}

}  // namespace ppl2sql::fuzz
