// Reads requests, one on each line as `TENANT QUERY`, and answers each with a JSON object: its SQL, or its errors.
#include <ppl2sql/ppl2sql.h>
#include <iostream>
#include <string>

#include "tenant_catalog.h"

namespace {

/// Shares nothing between calls, so a server may call it from any number of threads.
std::string answer(const std::string& tenant, const std::string& query) {
  const ppl2sql::Options options{.dialect = ppl2sql::Dialect::duckdb, .limits = {.query_bytes = 10'000}};
  return ppl2sql::to_json(ppl2sql::translate(query, TenantCatalog(tenant), options), query);
}

}  // namespace

int main() {
  std::string tenant;
  std::string query;
  while (std::cin >> tenant && std::getline(std::cin, query)) std::cout << answer(tenant, query) << '\n' << std::flush;
}
