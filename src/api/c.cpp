#include "ppl2sql/c.h"

#include <algorithm>
#include <stdexcept>

#include "core/format.h"
#include "core/strings.h"
#include "ppl2sql/ppl2sql.h"

struct ppl2sql_options {
  ppl2sql::Options value;
};

struct ppl2sql_result {
  std::string query;
  ppl2sql::Result<ppl2sql::Translation> value;
  std::string error;
  std::string json;
};

struct ppl2sql_reply {
  std::vector<std::string> texts;
  bool failed = false;
};

namespace ppl2sql {
namespace {

template <typename Value, typename Work>
Value or_else(Value fallback, const Work& work) noexcept {
  try {
    return work();
  } catch (...) {
    return fallback;
  }
}

// The translation reports what these throw as the catalog's failure.
class CallbackCatalog final : public Catalog {
 public:
  explicit CallbackCatalog(const ppl2sql_catalog& callbacks) : callbacks_(callbacks) {}

  [[nodiscard]] std::shared_ptr<const Table> find(std::string_view name) const override {
    const auto texts = ask(callbacks_.find, name);
    if (texts.empty()) return nullptr;
    auto tables = read_schema(texts.front(), name);
    if (!tables)
      throw std::runtime_error(formatted("in the schema of '{}': {}", name, tables.errors().front().message));
    const auto table = tables->size() == 1 ? (*tables).begin() : std::ranges::find(*tables, name, &Table::name);
    return table == (*tables).end() ? nullptr : std::make_shared<const Table>(std::move(*table));
  }

  [[nodiscard]] std::vector<std::string> list(std::string_view pattern) const override {
    auto names = ask(callbacks_.list, pattern);
    std::erase_if(names, [&](const std::string& name) { return !match_wildcard(pattern, name); });
    return names;
  }

 private:
  std::vector<std::string> ask(decltype(ppl2sql_catalog::find) callback, std::string_view question) const {
    ppl2sql_reply reply;
    // C would read a name with a NUL in it as a shorter one.
    if (callback == nullptr || question.find('\0') != std::string_view::npos) return {};
    if (callback(callbacks_.user_data, std::string(question).c_str(), &reply) != 0 || reply.failed) {
      throw std::runtime_error(formatted("it could not look up '{}'", question));
    }
    return std::move(reply.texts);
  }

  ppl2sql_catalog callbacks_;
};

template <typename Number>
bool set_number(Number& option, std::string_view text) {
  const auto number = text.starts_with('-') ? std::nullopt : parse_number<Number>(text);
  option = number.value_or(option);
  return number.has_value();
}

bool set_option(Options& options, std::string_view name, const std::string& value) {
  const std::map<std::string_view, std::string*> texts{{"source", &options.source},
                                                       {"time_column", &options.time_column},
                                                       {"earliest", &options.earliest},
                                                       {"latest", &options.latest},
                                                       {"now", &options.now}};
  const std::map<std::string_view, std::size_t*> limits{{"limits.query_bytes", &options.limits.query_bytes},
                                                        {"limits.nesting", &options.limits.nesting},
                                                        {"limits.commands", &options.limits.commands},
                                                        {"limits.output_columns", &options.limits.output_columns},
                                                        {"limits.matched_tables", &options.limits.matched_tables},
                                                        {"limits.sql_bytes", &options.limits.sql_bytes},
                                                        {"limits.work", &options.limits.work}};
  if (limits.contains(name)) return set_number(*limits.at(name), value);
  if (name == "timechart_bins") return set_number(options.timechart_bins, value);
  if (texts.contains(name)) {
    *texts.at(name) = value;
  } else if (name == "dialect" && dialects().contains(value)) {
    options.dialect = dialects().at(value);
  } else if (name == "explain" && is_one_of(value, "true false")) {
    options.explain = value == "true";
  } else {
    return false;
  }
  return true;
}

template <typename Value>
int set_parameter(ppl2sql_options* options, const char* name, Value value) {
  if (options == nullptr || name == nullptr) return -1;
  return or_else(-1, [&] {
    options->value.parameters.insert_or_assign(name, Parameter(value));
    return 0;
  });
}

}  // namespace
}  // namespace ppl2sql

using ppl2sql::or_else;

void ppl2sql_reply_add(ppl2sql_reply* reply, const char* text) {
  if (reply == nullptr || text == nullptr) return;
  reply->failed |= or_else(true, [&] {
    reply->texts.emplace_back(text);
    return false;
  });
}

ppl2sql_options* ppl2sql_options_new(void) {
  return or_else<ppl2sql_options*>(nullptr, [] { return new ppl2sql_options; });
}

void ppl2sql_options_free(ppl2sql_options* options) { delete options; }

int ppl2sql_options_set(ppl2sql_options* options, const char* name, const char* value) {
  if (options == nullptr || name == nullptr || value == nullptr) return -1;
  return or_else(-1, [&] { return ppl2sql::set_option(options->value, name, value) ? 0 : -1; });
}

int ppl2sql_options_set_string(ppl2sql_options* options, const char* name, const char* value) {
  return value == nullptr ? -1 : ppl2sql::set_parameter(options, name, value);
}

int ppl2sql_options_set_integer(ppl2sql_options* options, const char* name, long long value) {
  return ppl2sql::set_parameter(options, name, std::int64_t{value});
}

int ppl2sql_options_set_double(ppl2sql_options* options, const char* name, double value) {
  return ppl2sql::set_parameter(options, name, value);
}

ppl2sql_result* ppl2sql_translate(const char* query, size_t size, const ppl2sql_catalog* catalog,
                                  const ppl2sql_options* options) {
  return or_else<ppl2sql_result*>(nullptr, [&] {
    static const ppl2sql::Options defaults;
    const auto& chosen = options != nullptr ? options->value : defaults;
    const std::string_view text(query, query != nullptr ? size : 0);
    auto value = catalog != nullptr ? ppl2sql::translate(text, ppl2sql::CallbackCatalog(*catalog), chosen)
                                    : ppl2sql::translate(text, chosen);
    auto error = value ? std::string() : ppl2sql::render(value.errors().front(), text);
    return new ppl2sql_result{std::string(text), std::move(value), std::move(error)};
  });
}

void ppl2sql_result_free(ppl2sql_result* result) { delete result; }

const char* ppl2sql_result_sql(const ppl2sql_result* result) {
  return result != nullptr && result->value ? result->value->sql.c_str() : nullptr;
}

const char* ppl2sql_result_error(const ppl2sql_result* result) {
  return result != nullptr && !result->value ? result->error.c_str() : nullptr;
}

const char* ppl2sql_result_json(ppl2sql_result* result) {
  if (result == nullptr) return nullptr;
  return or_else<const char*>(nullptr, [&] {
    if (result->json.empty()) result->json = ppl2sql::to_json(result->value, result->query);
    return result->json.c_str();
  });
}

// NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): it views a literal
const char* ppl2sql_version(void) { return ppl2sql::version().data(); }
