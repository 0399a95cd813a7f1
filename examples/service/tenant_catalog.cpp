#include "tenant_catalog.h"

#include <fnmatch.h>
#include <algorithm>
#include <array>

namespace {

struct Dataset {
  std::string_view tenant;
  std::string_view name;
};

// A real service would ask its metastore.
constexpr std::array<Dataset, 3> datasets{{{"acme", "web_eu"}, {"acme", "web_us"}, {"globex", "web_asia"}}};

/// Only `*` is special in a PPL pattern, so every other character is escaped.
std::string as_glob(std::string_view pattern) {
  std::string glob;
  for (const char character : pattern) {
    if (character != '*') glob += '\\';
    glob += character;
  }
  return glob;
}

}  // namespace

std::shared_ptr<const ppl2sql::Table> TenantCatalog::find(std::string_view name) const {
  const auto is_wanted = [&](const Dataset& dataset) { return dataset.tenant == tenant_ && dataset.name == name; };
  if (std::ranges::none_of(datasets, is_wanted)) return nullptr;

  using ppl2sql::Type;
  return std::make_shared<const ppl2sql::Table>(ppl2sql::Table{
      .name = std::string(name),
      .columns = {{"ts", Type::timestamp()}, {"host", Type::string()}, {"status", Type::int32()}},
      .sql_name = {tenant_, std::string(name)},
      .time_column = "ts",
  });
}

std::vector<std::string> TenantCatalog::list(std::string_view pattern) const {
  const std::string glob = as_glob(pattern);
  std::vector<std::string> names;
  for (const Dataset& dataset : datasets) {
    std::string name(dataset.name);
    if (dataset.tenant == tenant_ && fnmatch(glob.c_str(), name.c_str(), 0) == 0) names.push_back(std::move(name));
  }
  return names;
}
