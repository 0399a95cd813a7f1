#include "api/validate.h"

#include <utf8.h>

#include <bit>

#include "core/error.h"

namespace ppl2sql::api {
namespace {

using Kind = Type::Kind;

/// Types share their parts, so a small value can stand for a vast tree.
constexpr std::size_t most_members = 1'000'000;

template <typename Named>
const std::string* repeated_name(std::span<const Named> items) {
  // Every translation pays this for every column, so it allocates once.
  std::vector<const std::string*> slots(std::bit_ceil(2 * items.size()));
  for (const Named& item : items) {
    auto at = std::hash<std::string>()(item.name);
    for (; slots[at &= slots.size() - 1] != nullptr; ++at) {
      if (*slots[at] == item.name) return &item.name;
    }
    slots[at] = &item.name;
  }
  return nullptr;
}

class Validator {
 public:
  explicit Validator(std::string subject) : subject_(std::move(subject)) {}

  void require(bool holds, std::string_view problem) const {
    if (!holds) refuse(problem);
  }

  void text(std::string_view text) const {
    if (!utf8::is_valid(text.begin(), text.end())) refuse(formatted("'{}' is not UTF-8", utf8::replace_invalid(text)));
  }

  void name(std::string_view name) const {
    require(!name.empty(), "a name is empty");
    text(name);
  }

  void storage(TimeStorage storage) const { require(storage <= TimeStorage::text, "there is no such time storage"); }

  void columns(std::span<const Column> columns) const {
    std::size_t members = 0;
    for (const Column& column : columns) {
      if (column.type.depth() > Type::deepest) refuse(formatted("a type nests more than {} deep", Type::deepest));
      members += column.type.size() - 1;
      if (members > most_members) refuse(formatted("the types have more than {} members", most_members));
      storage(column.stored_as);
      text(column.alias_of);
    }
    named(columns);
  }

 private:
  [[noreturn]] void refuse(std::string_view problem) const {
    fail(Code::invalid_argument, {}, formatted("in {}: {}", subject_, problem));
  }

  template <typename Named>
  void named(std::span<const Named> items) const {
    for (const Named& item : items) {
      text(item.name);
      type(item.type);
    }
    if (const auto* name = repeated_name(items)) refuse(formatted("'{}' is declared twice", *name));
  }

  void type(const Type& type) const {
    require(type.kind() <= Kind::opaque, "there is no such kind of type");
    require(!type.is(Kind::decimal) || type.precision() > 0, "a decimal has no precision");
    if (!type.is_nested()) return;
    require(!type.members().empty(), "an array, a map or a struct has no members");
    if (type.is(Kind::structure)) return named(type.members());
    for (const Member& member : type.members()) this->type(member.type);
  }

  std::string subject_;
};

}  // namespace

void validate(const Options& options) {
  const Validator check("the options");
  for (const auto* text : {&options.source, &options.time_column, &options.earliest, &options.latest, &options.now})
    check.text(*text);
  check.columns(options.fields);
  check.storage(options.time_storage);
  check.require(options.timechart_bins >= 0, "timechart_bins is negative");
  for (const auto& [name, value] : options.parameters) {
    check.text(name);
    if (const auto* text = std::get_if<std::string>(&value)) check.text(*text);
  }
}

std::shared_ptr<const Table> ValidatedCatalog::find(std::string_view name) const {
  auto table = source_.find(name);
  if (table == nullptr) return table;
  const Validator check(formatted("table '{}'", name));
  check.name(table->name);
  for (const auto& part : table->sql_name) check.name(part);
  for (const auto& key : table->order_by) check.name(key);
  for (const auto& alias : table->aliases) check.name(alias);
  check.text(table->time_column);
  check.text(table->other_fields);
  check.columns(table->columns);
  return table;
}

std::vector<std::string> ValidatedCatalog::list(std::string_view pattern) const {
  auto names = source_.list(pattern);
  const Validator check("the list of tables");
  for (const auto& name : names) check.name(name);
  return names;
}

}  // namespace ppl2sql::api
