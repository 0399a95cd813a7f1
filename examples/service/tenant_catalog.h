#pragma once

#include <ppl2sql/catalog.h>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

/// The tables that one tenant may query, each in the SQL schema of the tenant's name.
class TenantCatalog final : public ppl2sql::Catalog {
 public:
  explicit TenantCatalog(std::string tenant) : tenant_(std::move(tenant)) {}

  [[nodiscard]] std::shared_ptr<const ppl2sql::Table> find(std::string_view name) const override;
  [[nodiscard]] std::vector<std::string> list(std::string_view pattern) const override;

 private:
  std::string tenant_;
};
