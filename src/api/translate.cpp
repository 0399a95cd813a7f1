#include <new>

#include "analyze/analyze.h"
#include "api/validate.h"
#include "core/error.h"
#include "core/work.h"
#include "dialect/dialect.h"
#include "optimize/optimize.h"
#include "ppl2sql/ppl2sql.h"
#include "sql/generate.h"
#include "syntax/parse.h"

namespace ppl2sql {
namespace {

Result<Translation> translate_with(std::string_view text, const Catalog* catalog, const Options& options) {
  try {
    api::validate(options);
    const WorkLimit limit(options.limits.work);
    const auto query = syntax::parse(text, options);
    const auto& target = dialect::target(options.dialect);
    auto [plan, translation] = analyze::analyze(query, text, catalog, options, target.materializes_shared_ctes);
    optimize::run(plan, options.optimize);
    if (query.explain || options.explain) translation.plan = to_text(plan);
    translation.sql = sql::generate(std::move(plan), target, options.limits.sql_bytes);
    translation.fingerprint = syntax::fingerprint(query);
    return std::move(translation);
  } catch (Error& error) {
    return std::move(error.diagnostic);
  } catch (const std::bad_alloc&) {
    return Diagnostic{Code::limit, "the translation ran out of memory"};
  } catch (const std::exception& failure) {
    return Diagnostic{Code::internal, formatted("the translation failed: {}", failure.what())};
  }
}

}  // namespace

Result<Translation> translate(std::string_view query, const Catalog& catalog, const Options& options) {
  const api::ValidatedCatalog validated(catalog);
  return translate_with(query, &validated, options);
}

Result<Translation> translate(std::string_view query, const Options& options) {
  return translate_with(query, nullptr, options);
}

std::string_view version() { return PPL2SQL_VERSION; }

}  // namespace ppl2sql
