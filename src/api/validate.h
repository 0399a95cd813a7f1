#pragma once

#include "ppl2sql/ppl2sql.h"

// What a caller's values must satisfy, beyond their C++ types, before the rest of the library relies on them.
namespace ppl2sql::api {

/// Throws `Error`.
void validate(const Options& options);

/// Passes on another catalog's answers, and throws in place of one that is unsound.
class ValidatedCatalog final : public Catalog {
 public:
  explicit ValidatedCatalog(const Catalog& source) : source_(source) {}

  [[nodiscard]] std::shared_ptr<const Table> find(std::string_view name) const override;
  [[nodiscard]] std::vector<std::string> list(std::string_view pattern) const override;

 private:
  const Catalog& source_;
};

}  // namespace ppl2sql::api
