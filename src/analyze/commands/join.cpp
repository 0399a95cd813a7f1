#include "analyze/commands/join.h"

#include <algorithm>
#include <set>
#include <utility>

#include "analyze/commands/command.h"
#include "analyze/commands/join_syntax.h"
#include "analyze/compare.h"
#include "analyze/subquery.h"
#include "analyze/tables.h"
#include "core/error.h"
#include "plan/primitives/logic.h"
#include "plan/walk.h"

namespace ppl2sql::analyze {
namespace {

using Syntax = ast::Expr::Kind;

Relation read_right(const JoinSyntax& syntax, Context& context) {
  std::vector<const ast::Item*> items;
  items.reserve(syntax.right.size());
  for (const auto& item : syntax.right) items.push_back(&item);
  // The right side of such a join is a subquery of the left, and so sees no row further out.
  auto* const outer_row = std::exchange(context.outer_row, syntax.filters() ? nullptr : context.outer_row);
  auto right = read_tables(items, context);
  context.outer_row = outer_row;
  right.scope.qualify(syntax.right_alias);
  return right;
}

// Whether the condition is only one-part names joined by `and`. Collects them.
bool lists_names(const ast::Expr& condition, std::vector<ast::Expr>& names) {
  if (condition.calls("and"))
    return std::ranges::all_of(condition.args, [&](const ast::Expr& part) { return lists_names(part, names); });
  if (!condition.is(Syntax::name) || !condition.dots.empty()) return false;
  names.push_back(condition);
  return true;
}

// A name that has not been read is taken not to be in an open table.
bool shows(const Scope& scope, const std::string& name) {
  const auto* field = scope.find(name);
  return (field != nullptr && !field->hidden) ||
         std::ranges::any_of(scope.open(), [&](const Scope::Open& open) { return open.shows(name); });
}

class Joiner {
 public:
  Joiner(const ast::Command& command, Relation& left)
      : context_(left.context()), syntax_(command, context_), left_(left), right_(read_right(syntax_, context_)) {}

  void run() {
    if (!syntax_.left_alias.empty()) left_.scope.qualify(syntax_.left_alias);
    const auto matches = condition();
    if (syntax_.filters()) return filter(matches);
    if (syntax_.most_per_key > 0) keep_first_per_key();
    pair_rows(matches);
    if (syntax_.by_fields) drop_shared_names();
    merge_scopes();
  }

 private:
  Expr condition() {
    Exprs parts;
    std::vector<ast::Expr> names;
    const auto is_listed = [&](const ast::Expr* item) { return lists_names(*item, names); };
    if (syntax_.by_fields) {
      names = listed_fields();
    } else if (!std::ranges::all_of(syntax_.criteria, is_listed)) {
      Expressions expressions(left_.scope, context_, Expressions::Paths::any_element,
                              [&](const ast::Expr& name) { return resolve(name); });
      for (const auto* item : syntax_.criteria) parts.push_back(expressions.condition(*item));
      return all_of(parts);
    }
    for (const auto& name : names) {
      const auto value = resolve_key(name, left_);
      right_keys_.push_back(resolve_key(name, right_));
      parts.push_back(located(name.span, [&] { return compare(prim::equal, value, right_keys_.back(), context_); }));
    }
    return all_of(parts);
  }

  [[nodiscard]] std::vector<ast::Expr> listed_fields() const {
    std::vector<ast::Expr> names;
    for (const auto* item : syntax_.criteria) names.push_back(*item);
    if (!names.empty()) return names;
    constexpr std::string_view purpose = "a join that lists no fields";
    (void)left_.scope.visible(purpose);
    for (const auto& field : right_.scope.visible(purpose)) {
      if (shows(left_.scope, field.name)) names.push_back(name_of(field.name));
    }
    return names;
  }

  // A name in the condition. An alias counts before a column whose name merely starts alike.
  std::optional<Resolved> resolve(const ast::Expr& name) {
    auto left = left_.scope.try_resolve_known(name);
    auto right = right_.scope.try_resolve_known(name);
    if (!left && !right) {
      left = left_.scope.try_resolve(name);
      right = right_.scope.try_resolve(name);
    }
    if (left && right && left->name == name.text && right->name == name.text) {
      fail(Code::ambiguous_field, name.span, formatted("the field '{}' could be on either side of the join", name.text),
           formatted("put its table's name or alias before it, as in {}.{}", syntax_.right_alias, name.text));
    }
    if (!right || (left && left->name != name.text)) return left;
    if (std::ranges::none_of(right_keys_, [&](const Expr& key) { return same(key, right->value); }))
      right_keys_.push_back(right->value);
    return right;
  }

  void keep_first_per_key() {
    right_.filter(none_null(right_keys_));
    std::erase_if(right_keys_, [](const Expr& key) { return key.is_literal(); });
    const auto order = right_.order;
    right_.filter(right_.row_number(right_keys_) <= syntax_.most_per_key);
    right_.order = order;
  }

  [[nodiscard]] std::set<ColumnId> right_columns() const {
    std::set<ColumnId> columns;
    for (const auto id : columns_of(context_.plan, right_.node())) columns.insert(id);
    return columns;
  }

  // Engines restrict subqueries in ON, so each is computed on the side that it reads.
  Expr without_subqueries(const Expr& matches) {
    if (!matches.has(trait::has_subquery)) return matches;
    const auto on_right = right_columns();
    return rewrite(matches, [&](const Expr& node) {
      if (!node.has(trait::has_subquery)) return node;
      bool reads_left = false;
      bool reads_right = false;
      for_each_column(node,
                      [&](const Expr& column) { (on_right.contains(column.id()) ? reads_right : reads_left) = true; });
      const bool is_value = !node.is(Expr::Form::lambda) && !node.has_free_parameter() &&
                            (node.primitive() == nullptr || (node.primitive()->traits & trait::fragment) == 0);
      if (is_value && !(reads_left && reads_right)) return (reads_left ? left_ : right_).helper("tested", node);
      if (node.is(prim::in_subquery) || node.is(prim::exists)) {
        fail(Code::unsupported, {}, "only in an inner join can a subquery test values from both sides");
      }
      return Expr();
    });
  }

  void filter(const Expr& matches) {
    const auto plain = without_subqueries(matches);
    const auto on_right = right_columns();
    OuterRow left_row;
    right_.filter(rewrite(plain, [&](const Expr& node) {
      return node.is(Expr::Form::column) && !on_right.contains(node.id()) ? left_row.capture(node) : Expr();
    }));
    const auto has_match = Subquery(right_, left_row).exists();
    left_.filter(syntax_.kind == "semi" ? has_match : !has_match);
  }

  void pair_rows(const Expr& matches) {
    Exprs during;
    Exprs after;
    for (const auto& part : matches.is(prim::all) ? matches.args() : Exprs{matches})
      (syntax_.kind == "inner" && part.has(trait::has_subquery) ? after : during).push_back(part);
    left_.join(right_, syntax_.plan_kind(), without_subqueries(all_of(during)));
    left_.filter(all_of(after));
  }

  void drop_shared_names() {
    const auto fields =
        syntax_.overwrite ? right_.scope.visible("a join that overwrites fields") : right_.scope.fields();
    for (const auto& field : fields) {
      if (shows(left_.scope, field.name)) (syntax_.overwrite ? left_ : right_).scope.erase(name_of(field.name));
    }
  }

  // The left columns, then the right ones, with the right alias before any name that is taken.
  void merge_scopes() {
    left_.scope.erase_if([&](const Field& field) {
      return field.hidden && shows(right_.scope, field.name) && right_.scope.open().empty();
    });
    const auto& left = left_.scope;
    auto fields = left.fields();
    std::set<std::string> taken;
    for (const auto* side : {&left_, &right_}) {
      for (const auto& field : side->scope.fields()) taken.insert(field.name);
    }
    const bool has_time = !left.open().empty() || left.time();
    const auto prefix = syntax_.right_alias + ".";
    for (auto field : right_.scope.fields()) {
      field.is_time = field.is_time && !has_time;
      if (left.find(field.name) != nullptr || shows(left, field.name)) {
        const auto base = prefix + field.name;
        field.name = base;
        for (int number = 0; !taken.insert(field.name).second; ++number) field.name = base + std::to_string(number);
        field.join_prefix = static_cast<std::uint32_t>(prefix.size());
      }
      fields.push_back(std::move(field));
    }
    auto open = left.open();
    for (const auto& each : right_.scope.open()) open.emplace_back(each).join_prefix = prefix;
    left_.scope = Scope(std::move(fields), std::move(open));
  }

  Context& context_;
  JoinSyntax syntax_;
  Relation& left_;
  Relation right_;
  /// The right side's values that the condition reads.
  Exprs right_keys_;
};

}  // namespace

Expr resolve_key(const ast::Expr& name, Relation& rows) {
  const auto found = rows.scope.resolve(name);
  const auto holds_it = [&](const Field& field) {
    return field.value.is(Kind::map) && found.name.starts_with(field.name + ".");
  };
  if (found.field == nullptr && std::ranges::any_of(rows.scope.fields(), holds_it))
    rows.scope.push({found.name, found.value});
  return found.value;
}

Commands join_commands() {
  return {
      {"join", [](const ast::Command& command, Relation& rows) { Joiner(command, rows).run(); }, "joined"},
      {"lookup", lookup, "lookup"},
  };
}

}  // namespace ppl2sql::analyze
