// The input is a schema file in any format, or a type. The last table that it gives is also read by a query.

#include "target.h"

void ppl2sql::fuzz::test(std::string_view input) {
  if (const auto type = Type::parse(input)) require(Type::parse(type->name()) == type, "a type's name is another type");
  for (const std::string_view name : {"", "t"}) {
    const auto tables = read_schema(input, name);
    for (const auto& error : tables.errors()) check(error, input);
    if (!tables || tables->empty()) continue;
    MemoryCatalog catalog;
    catalog.add(tables->back());
    const std::string_view query = "source=* | head 1";
    check(translate(query, catalog), query);
  }
}
