#include "analyze/tables.h"

#include <algorithm>
#include <set>

#include "analyze/commands/command.h"
#include "analyze/path.h"
#include "analyze/stack.h"
#include "core/error.h"
#include "core/strings.h"
#include "core/suggest.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/time.h"

namespace ppl2sql::analyze {
namespace {

using Tables = std::vector<std::shared_ptr<const Table>>;

template <typename Question>
auto ask_catalog(const Question& question) {
  try {
    return question();
  } catch (const std::exception& failure) {
    fail(Code::catalog, {}, formatted("the catalog failed: {}", failure.what()));
  } catch (...) {
    fail(Code::catalog, {}, "the catalog failed");
  }
}

std::shared_ptr<const Table> open_table(const ast::Expr& written, std::string_view name) {
  if (has_wildcard(name))
    fail(Code::needs_schema, {}, formatted("the tables that match '{}' are not known", name), "give a schema");
  Table table{.name = std::string(name), .open = true};
  // The dots of `logs-2024.03.01` and `.hidden` belong to the name.
  const auto is_identifier = [](const std::string& part) { return !part.empty() && !is_digit(part.front()); };
  if (auto parts = written.parts(); name == written.text && std::ranges::all_of(parts, is_identifier))
    table.sql_name = std::move(parts);
  return std::make_shared<const Table>(std::move(table));
}

Tables find_tables(const Catalog& catalog, std::string_view name, std::size_t most) {
  if (auto table = has_wildcard(name) ? nullptr : ask_catalog([&] { return catalog.find(name); })) return {table};
  // A pattern, or an alias that several tables share.
  Tables found;
  auto names = ask_catalog([&] { return catalog.list(name); });
  if (names.size() > most) fail(Code::limit, {}, formatted("'{}' matches more than {} tables", name, most));
  std::ranges::sort(names);
  for (const auto& each : names) {
    if (auto table = ask_catalog([&] { return catalog.find(each); })) found.push_back(std::move(table));
  }
  if (!found.empty()) return found;
  if (has_wildcard(name)) fail(Code::unknown_table, {}, formatted("no table matches '{}'", name));
  const auto alike = ask_catalog([&] { return catalog.list(std::string(name.substr(0, 1)) + "*"); });
  fail(Code::unknown_table, {}, formatted("unknown table '{}'", name),
       did_you_mean(name, {alike.begin(), alike.end()}));
}

class Scanner {
 public:
  Scanner(const Table& table, Context& context) : table_(table), context_(context) {
    op_.table = table.sql_name.empty() ? std::vector{table.name} : table.sql_name;
    op_.unvouched = context.catalog == nullptr;
    time_column_ = !table.time_column.empty() ? table.time_column : context.options.time_column;
  }

  Relation run() {
    context_.tables.insert(table_.name);
    fields_.reserve(table_.columns.size());
    op_.columns.reserve(table_.columns.size());
    for (const auto& column : table_.columns) add(column);
    resolve_aliases();
    if (!table_.other_fields.empty()) mark_other_fields();
    if (table_.open) add_options();
    if (!table_.open && !table_.time_column.empty()) column_named(table_.time_column, "time_column");
    Order order{.total = !table_.order_by.empty()};
    for (const auto& name : table_.order_by)
      order.keys.push_back(prim::ascending(column_named(name, "order_by").with_nullable(false)));
    if (table_.open) op_.star = context_.plan.add_column("*", true);

    const auto star = op_.star;
    Relation scanned(context_, context_.add(std::move(op_)));
    scanned.scope = star ? open_scope(scanned.node(), *star) : Scope(std::move(fields_));
    scanned.scope.qualify(table_.name);
    if (table_.sql_name.size() > 1) scanned.scope.qualify(table_.sql_name.back());
    for (const auto& alias : table_.aliases) scanned.scope.qualify(alias);
    scanned.order = std::move(order);
    return scanned;
  }

 private:
  void add(const Column& column) {
    const bool is_time = column.name == (time_column_.empty() ? "@timestamp" : time_column_);
    auto& field = fields_.emplace_back(Field{.name = column.name, .hidden = column.hidden, .is_time = is_time});
    if (!column.alias_of.empty()) return;
    const auto id = op_.columns.emplace_back(context_.plan.add_column(column.name));
    field.value = as_stored(Expr::column(id, column.type), storage_of(column, field));
  }

  [[nodiscard]] TimeStorage storage_of(const Column& column, const Field& field) const {
    const bool by_option = field.is_time && table_.time_column.empty() && column.stored_as == TimeStorage::native;
    return by_option ? context_.options.time_storage : column.stored_as;
  }

  static Expr as_stored(const Expr& value, TimeStorage storage) {
    if (storage == TimeStorage::native) return value;
    return prim::stored_time(value.with_type(stored_type(value.type(), storage)), static_cast<int>(storage));
  }

  void resolve_aliases() {
    std::map<std::string_view, Expr> stored;
    if (std::ranges::all_of(table_.columns, &std::string::empty, &Column::alias_of)) return;
    for (const auto& field : fields_) {
      if (!field.value.empty()) stored.emplace(field.name, field.value);
    }
    for (std::size_t i = 0; i < fields_.size(); ++i) {
      const auto& column = table_.columns[i];
      if (column.alias_of.empty()) continue;
      fields_[i].value = alias_value(column, storage_of(column, fields_[i]), target_of(column, stored));
      aliases_.insert(column.name);
    }
  }

  [[nodiscard]] PathValue target_of(const Column& alias, const std::map<std::string_view, Expr>& stored) const {
    const std::string_view path = alias.alias_of;
    for (auto end = path.size(); end != std::string_view::npos && end > 0; end = path.rfind('.', end - 1)) {
      const auto root = stored.find(path.substr(0, end));
      if (root == stored.end()) continue;
      const auto target = follow_path(root->second, path.substr(std::min(end + 1, path.size())));
      if (target && !target->first.is(Kind::null)) return *target;
    }
    fail(Code::catalog, {},
         formatted("the alias '{}' of table '{}' names nothing: '{}'", alias.name, table_.name, path));
  }

  // An alias that cannot stand for its target is refused only if the query uses it.
  static Expr alias_value(const Column& alias, TimeStorage storage, const PathValue& target) {
    const auto refused = [&](std::string_view why) {
      return prim::clash(formatted("'{}' is an alias of '{}', which {}", alias.name, alias.alias_of, why));
    };
    const auto& value = target.first;
    if (!target.all.empty()) return refused("is inside an array and so must be named itself");
    if (storage != TimeStorage::native) return value.is(prim::stored_time) ? value : as_stored(value, storage);
    if (alias.type.is(Kind::unknown) || alias.type == value.type()) return value;
    if (alias.type.is_string() && value.type().is_string()) return value.with_type(alias.type);
    return refused(formatted("is of type {}, not {}", value.type().name(), alias.type.name()));
  }

  void mark_other_fields() {
    const auto map = std::ranges::find(fields_, table_.other_fields, &Field::name);
    if (table_.open || map == fields_.end() || !map->value.is(Kind::map) || !map->value.type().key().is_string()) {
      fail(Code::catalog, {},
           formatted("the other_fields of table '{}' must be a map<string,T> column of a closed table", table_.name));
    }
    map->has_other_fields = true;
  }

  static Type stored_type(const Type& declared, TimeStorage storage) {
    if (storage == TimeStorage::text) return Kind::string;
    const bool is_epoch = storage == TimeStorage::epoch_seconds || storage == TimeStorage::epoch_millis;
    return is_epoch && !declared.is_number() ? Type::int64() : declared;
  }

  [[nodiscard]] bool lacks(std::string_view name) const { return std::ranges::count(fields_, name, &Field::name) == 0; }

  void add_options() {
    for (const auto& column : context_.options.fields) {
      if (lacks(column.name)) add(column);
    }
    if (!time_column_.empty() && lacks(time_column_)) add({time_column_, Kind::timestamp});
  }

  Expr column_named(const std::string& name, std::string_view role) {
    if (table_.open && lacks(name)) add({name});
    const auto field = std::ranges::find(fields_, name, &Field::name);
    if (field == fields_.end())
      fail(Code::catalog, {}, formatted("the {} of table '{}' names no column: '{}'", role, table_.name, name));
    return field->value.is(prim::stored_time) ? field->value[0] : field->value;
  }

  // The declared columns are inside the star too, so they are no fields of their own.
  Scope open_scope(plan::NodeId node, ColumnId star) {
    Scope::Open open{std::make_shared<OpenColumns>()};
    std::vector<Field> shown{{.name = "*", .value = Expr::column(star, Kind::unknown), .is_star = true}};
    for (const auto& field : fields_) {
      if (aliases_.contains(field.name)) {
        shown.push_back(field);
        continue;
      }
      open.columns->known.emplace(field.name, field.value);
      if (!field.hidden) continue;
      open.dropped.emplace(field.name, field.value);
      shown.push_back(field);
    }
    open.columns->time_column = time_column_.empty() ? "@timestamp" : time_column_;
    open.columns->discover = [node, &plan = context_.plan](const std::string& name) {
      const auto id = plan.add_column(name);
      std::get<plan::Scan>(plan.nodes[node].op).columns.push_back(id);
      return Expr::column(id, Kind::unknown);
    };
    return Scope(std::move(shown), {std::move(open)});
  }

  const Table& table_;
  Context& context_;
  std::string time_column_;
  plan::Scan op_;
  std::vector<Field> fields_;
  std::set<std::string_view> aliases_;
};

}  // namespace

Relation read_tables(const std::vector<const ast::Item*>& items, Context& context) {
  std::vector<Relation> parts;
  std::set<std::string> seen;
  for (const auto* item : items) {
    const auto& written = item->value;
    if (written.is(ast::Expr::Kind::subsearch)) {
      parts.push_back(analyze_search(*written.pipeline, context));
      continue;
    }
    if (!written.is(ast::Expr::Kind::name)) fail(Code::syntax, written.span, "expected a table or a subsearch");
    located(written.span, [&] {
      for (const auto name : split(written.text, ',')) {
        for (const auto& table : context.catalog != nullptr
                                     ? find_tables(*context.catalog, trim(name), context.options.limits.matched_tables)
                                     : Tables{open_table(written, trim(name))}) {
          if (seen.insert(table->name).second) parts.push_back(Scanner(*table, context).run());
        }
      }
    });
  }
  auto read = stack(std::move(parts), OnClash::defer);
  if (const auto& alias = items.back()->alias) read.scope.qualify(alias->text);
  return read;
}

}  // namespace ppl2sql::analyze
