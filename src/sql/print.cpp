#include <algorithm>
#include <array>
#include <utility>

#include "core/error.h"
#include "core/strings.h"
#include "core/work.h"
#include "plan/primitives/window.h"
#include "plan/walk.h"
#include "sql/expr_printer.h"
#include "sql/generate.h"
#include "sql/item_index.h"
#include "sql/names.h"

namespace ppl2sql::sql {
namespace {

constexpr std::size_t line_width = 100;
constexpr std::size_t longest_inline = 70;
// A subquery is written out at each use, which nesting multiplies.
constexpr std::size_t most_copies = 64;

// Marks where the text of a SELECT may be broken. Literals and names cannot hold a NUL.
constexpr char break_mark = '\0';
constexpr std::string_view clause_break{"\0C", 2};
constexpr std::string_view item_break{"\0I", 2};

// On one line if it fits; else a line for each clause, and for each item of a clause that is still too long.
void lay_out(std::string& out, std::string_view text, std::string_view indent) {
  const bool one_line = text.size() - static_cast<std::size_t>(std::ranges::count(text, break_mark)) <= line_width;
  bool splits_items = false;
  std::size_t line_start = out.size();
  for (auto mark = text.find(break_mark); mark != std::string_view::npos; mark = text.find(break_mark)) {
    if (out.size() == line_start) splits_items = text.find(clause_break) > line_width;
    out += text.substr(0, mark);
    const bool is_clause = text.substr(mark).starts_with(clause_break);
    text.remove_prefix(mark + 2);
    const auto next_length = std::min(text.find(break_mark), text.size());
    if (one_line || (!is_clause && (!splits_items || out.size() - line_start + next_length < line_width))) {
      out += ' ';
      continue;
    }
    out.append("\n").append(indent).append(is_clause ? "" : "  ");
    line_start = out.size() - (is_clause ? 0 : 2);
  }
  out += text;
}

// Whether the result is a sort of rows that come straight from running aggregates, all of them partitioned.
bool sorts_spread_running_totals(const Statement& statement) {
  constexpr std::size_t with_every_clause = 4;
  const auto* select = &statement.selects.back();
  if (select->order_by.empty()) return false;
  bool runs = false;
  bool spread = true;
  while (!select->grouped && select->limit == nullptr && !select->from.empty()) {
    for (const auto& item : select->items) {
      if (item.value.empty()) continue;
      walk(item.value, [&](const Expr& part) {
        if (part.is(prim::over)) {
          runs = runs || part.args().size() == with_every_clause;
          spread = spread && part.args().size() > 1 && part[1].is(prim::partition_by);
        }
        return part.has(trait::window);
      });
    }
    if (select->from.front().op != nullptr) break;
    select = &statement.selects[select->from.front().select];
  }
  return runs && spread;
}

class Printer {
 public:
  Printer(const Statement& statement, const Target& target, std::size_t most_bytes)
      : statement_(statement),
        target_(target),
        exprs_(target, statement.lambda_prefix, most_bytes,
               [this](std::string& out, const Expr& expr) { reference(out, expr); }) {}

  std::string run() {
    std::string out;
    for (const auto& select : statement_.selects) {
      if (select.name.empty()) continue;
      out += out.empty() ? "WITH " : ", ";
      append_identifier(out, select.name, target_);
      out += select.materialized ? " AS MATERIALIZED (\n  " : " AS (\n  ";
      append_query(out, select, "  ");
      out += "\n)";
    }
    if (!out.empty()) out += '\n';
    append_query(out, statement_.selects.back(), "");
    return out;
  }

 private:
  struct Place {
    std::string_view name;
    std::size_t source = 0;
  };

  // A SELECT being written.
  struct Frame {
    const Select* select = nullptr;
    /// By column id.
    std::vector<Place> places;
    /// One for each source, or none if columns go unqualified.
    std::vector<std::string> aliases;
    bool qualifies = false;
    /// The frame whose row it reads as outer.
    std::size_t outer = 0;
    std::string indent;
    /// Only if it has a HAVING or an ORDER BY.
    std::optional<ItemIndex> items;
  };

  void append_query(std::string& out, const Select& select, const std::string& indent) {
    for (const auto& branch : select.branches) {
      if (&branch != select.branches.data()) out += formatted("\n{0}UNION ALL\n{0}", indent);
      append_query(out, branch, indent);
    }
    if (!select.branches.empty()) return;
    std::string text;
    text.reserve(2 * line_width);
    enter(select);
    frame().indent = indent;
    located(select.span, [&] { append_select(text, select); });
    --depth_;
    lay_out(out, text, indent);
    exprs_.check_size(out);
  }

  // In parentheses, and on lines of its own unless it is short.
  void append_nested(std::string& out, const Select& select) {
    if (++nested_count_ > most_copies * statement_.selects.size())
      fail(Code::limit, {}, "the SQL would repeat its subqueries too often", "compute them with eval first");
    const auto indent = frame().indent + "  ";
    std::string text;
    exprs_.nested([&] { append_query(text, select, indent + "  "); });
    out += text.size() <= longest_inline ? formatted("({})", text) : formatted("(\n{0}  {1}\n{0})", indent, text);
  }

  void enter(const Select& select) {
    if (frames_.size() == depth_) {
      count_work(statement_.column_count * sizeof(Place));
      frames_.emplace_back().places.resize(statement_.column_count);
    }
    auto& frame = frames_[depth_++];
    frame.select = &select;
    frame.outer = outer_;
    frame.items.reset();
    if (!select.having.empty() || !select.order_by.empty()) frame.items.emplace(select);
    for (auto index = select.from.size(); index-- > 0;) {
      for (const auto& [id, name] : select.from[index].columns) frame.places[id] = {name, index};
    }
    // In a subquery, a bare name that its table lacks would silently mean the outer query's column.
    frame.qualifies = select.from.size() > 1 || depth_ > 1;
    frame.aliases.clear();
    const auto& first = select.from.front();
    const bool needs_alias = first.op == nullptr ? statement_.selects[first.select].name.empty()
                                                 : std::holds_alternative<plan::Values>(*first.op);
    if (frame.qualifies || needs_alias || qualifies_star(select) || is_outer_row(select) || hides_a_column(select)) {
      for (std::size_t i = 0; i < select.from.size(); ++i) {
        frame.aliases.push_back(statement_.alias_prefix + std::to_string(++alias_count_));
      }
    }
  }

  [[nodiscard]] bool qualifies_star(const Select& select) const {
    return target_.qualifies_star && select.items.size() > 1 &&
           std::ranges::count(select.items, Item::Form::star, &Item::form) > 0;
  }

  static bool is_outer_row(const Select& select) {
    return std::ranges::any_of(select.where, correlates) || std::ranges::any_of(select.items, correlates, &Item::value);
  }

  static bool correlates(const Expr& expr) {
    if (expr.empty() || !expr.has(trait::has_subquery)) return false;
    return expr.is(Expr::Form::subquery) ? !expr.args().empty() : std::ranges::any_of(expr.args(), correlates);
  }

  // Whether HAVING or ORDER BY reads a column that an item's name would hide.
  bool hides_a_column(const Select& select) {
    bool hides = false;
    const auto check = [&](const Expr& column) {
      hides = hides || std::ranges::any_of(frame().items->named(frame().places[column.id()].name),
                                           [&](const Item* item) { return !same(item->value, column); });
    };
    for (const auto& condition : select.having) for_each_column(condition, check);
    for (const auto& key : select.order_by) {
      if (frame().items->sorted_by(key) == nullptr) for_each_column(key, check);
    }
    return hides;
  }

  void append_select(std::string& out, const Select& select) {
    out += "SELECT ";
    if (!target_.gather_hint.empty() && &select == &statement_.selects.back() &&
        sorts_spread_running_totals(statement_))
      out.append(target_.gather_hint).append(" ");
    if (select.items.empty()) out += "1 AS " + identifier("one", target_);
    append_list(out, select.items, [&](const Item& item) { append_item(out, item); });
    for (std::size_t i = 0; i < select.from.size(); ++i) append_source(out.append(clause_break), i);
    append_conditions(out, "WHERE ", select.where);
    if (!select.group_by.empty()) out.append(clause_break).append("GROUP BY ");
    append_list(out, select.group_by, [&](const Expr& key) { exprs_.append(out, key); });

    frame().qualifies = !frame().aliases.empty() && (frame().qualifies || hides_a_column(select));
    append_conditions(out, "HAVING ", select.having);
    if (!select.order_by.empty()) out.append(clause_break).append("ORDER BY ");
    append_list(out, select.order_by, [&](const Expr& key) {
      sorted_ = frame().items->sorted_by(key);
      exprs_.append(out, key);
      sorted_ = nullptr;
    });
    if (select.limit != nullptr) append_limit(out, *select.limit);
  }

  template <typename Items, typename Append>
  static void append_list(std::string& out, const Items& items, const Append& append) {
    for (const auto& item : items) {
      if (&item != items.data()) out.append(",").append(item_break);
      append(item);
    }
  }

  void append_conditions(std::string& out, std::string_view keyword, const Exprs& conditions) {
    for (const auto& condition : conditions) {
      const bool first = &condition == conditions.data();
      out.append(first ? clause_break : item_break).append(first ? keyword : "AND ");
      exprs_.append(out, condition, conditions.size() > 1 ? Binding::conjunction : Binding::any);
    }
  }

  void append_item(std::string& out, const Item& item) {
    switch (item.form) {
      case Item::Form::star: return append_star(out);
      case Item::Form::value: exprs_.append(out, item.value); break;
      case Item::Form::elements:
      case Item::Form::positions:
        out += item.form == Item::Form::elements ? "unnest(" : "generate_subscripts(";
        exprs_.append(out, item.value);
        out += item.form == Item::Form::elements ? ")" : ", 1)";
    }
    const bool plain = item.form == Item::Form::value && item.value.is(Expr::Form::column);
    if (item.name.empty() || (plain && frame().places[item.value.id()].name == item.name)) return;
    append_identifier(out += " AS ", item.name, target_);
  }

  void append_star(std::string& out) {
    out += frame().qualifies || qualifies_star(*frame().select) ? frame().aliases.front() + ".*" : "*";
    const auto& except = frame().select->except;
    if (except.empty()) return;
    out.append(" ").append(target_.star_except).append(" (");
    append_list(out, except, [&](std::string_view name) { append_identifier(out, name, target_); });
    out += ')';
  }

  void append_source(std::string& out, std::size_t index) {
    const auto& source = frame().select->from[index];
    if (!source.array.empty()) return append_unnest(out, source, frame().aliases[index]);
    const bool cross =
        index > 0 && source.join == plan::JoinKind::inner && source.on.boolean() != nullptr && *source.on.boolean();
    static constexpr auto joins = std::to_array<std::string_view>({"JOIN ", "LEFT JOIN ", "RIGHT JOIN ", "FULL JOIN "});
    out += index == 0 ? "FROM " : cross ? "CROSS JOIN " : joins.at(static_cast<std::size_t>(source.join));

    const auto* values = std::get_if<plan::Values>(source.op);
    if (const auto* scan = std::get_if<plan::Scan>(source.op)) {
      append_table(out, *scan);
    } else if (values != nullptr) {
      append_values(out, *values);
    } else if (const auto& select = statement_.selects[source.select]; select.name.empty()) {
      append_nested(out, select);
    } else {
      append_identifier(out, select.name, target_);
    }
    if (!frame().aliases.empty()) out.append(" AS ").append(frame().aliases[index]);
    if (values != nullptr) append_column_names(out, source);
    if (index > 0 && !cross) exprs_.append(out += " ON ", source.on);
  }

  void append_table(std::string& out, const plan::Scan& scan) const {
    if (scan.unvouched && target_.names_file != nullptr && target_.names_file(scan.table)) {
      fail(Code::needs_schema, {},
           formatted("{} may take the table '{}' for a file", target_.name, join(scan.table, ".")),
           "give a schema that has the table");
    }
    for (const auto& part : scan.table) append_identifier(out += &part == scan.table.data() ? "" : ".", part, target_);
  }

  void append_values(std::string& out, const plan::Values& values) {
    out += "(VALUES ";
    append_list(out, values.rows, [&](const Exprs& row) {
      out += row.empty() ? "(1" : "(";
      for (const auto& cell : row) exprs_.append(out += &cell == row.data() ? "" : ", ", cell);
      out += ')';
    });
    out += ')';
  }

  void append_column_names(std::string& out, const Source& source) {
    out += source.columns.empty() ? " (" + identifier("one", target_) : " (";
    append_list(out, source.columns, [&](const NamedColumn& column) { append_identifier(out, column.name, target_); });
    out += ')';
  }

  void append_unnest(std::string& out, const Source& source, std::string_view alias) {
    const bool numbered = source.columns.size() > 1;
    if (target_.unnests == Target::Unnests::with_ordinality) {
      exprs_.append(out += "CROSS JOIN UNNEST(", source.array);
      out.append(numbered ? ") WITH ORDINALITY AS " : ") AS ").append(alias);
      return append_column_names(out, source);
    }
    exprs_.append(out += numbered ? "LATERAL VIEW posexplode(" : "LATERAL VIEW explode(", source.array);
    out.append(") ").append(alias).append(" AS ");
    if (numbered) out += identifier(source.columns[1].name, target_) + ", ";
    append_identifier(out, source.columns[0].name, target_);
  }

  void append_limit(std::string& out, const plan::Limit& limit) const {
    const bool skips = limit.offset > 0 || !limit.count;
    if (target_.limits == Target::Limits::limit_offset) {
      if (limit.count) out.append(clause_break).append(formatted("LIMIT {}", *limit.count));
      if (skips) out.append(limit.count ? " " : clause_break).append(formatted("OFFSET {}", limit.offset));
      return;
    }
    if (skips) out.append(clause_break).append(formatted("OFFSET {} ROWS", limit.offset));
    if (limit.count) out.append(skips ? " " : clause_break).append(formatted("FETCH FIRST {} ROWS ONLY", *limit.count));
  }

  void reference(std::string& out, const Expr& expr) {
    if (expr.is(Expr::Form::subquery)) {
      const auto enclosing = std::exchange(outer_, depth_ - 1);
      append_nested(out, statement_.selects[statement_.subqueries[expr.id()]]);
      outer_ = enclosing;
      return;
    }
    if (sorted_ != nullptr) return append_item_reference(out, *sorted_);
    const bool outer = expr.is(Expr::Form::outer);
    const auto& home = outer ? frames_[frame().outer] : frame();
    const auto& place = home.places[expr.id()];
    if (outer || home.qualifies) out.append(home.aliases.at(place.source)).append(".");
    append_identifier(out, place.name, target_);
  }

  // By its name, unless another item may have that too.
  void append_item_reference(std::string& out, const Item& item) {
    const auto& items = frame().select->items;
    if (!item.name.empty() && frame().items->named(item.name).size() == 1 && item.name.size() <= target_.longest_name) {
      return append_identifier(out, item.name, target_);
    }
    if (std::any_of(items.data(), &item, [](const Item& other) { return other.form == Item::Form::star; })) {
      refuse(target_, "this order over two fields whose names differ only in case");
    }
    out += std::to_string(&item - items.data() + 1);
  }

  Frame& frame() { return frames_[depth_ - 1]; }

  const Statement& statement_;
  const Target& target_;
  ExprPrinter exprs_;
  std::deque<Frame> frames_;
  std::size_t depth_ = 0;
  /// The frame that the subquery being written stands in.
  std::size_t outer_ = 0;
  /// The item that the sort key being written means.
  const Item* sorted_ = nullptr;
  int alias_count_ = 0;
  std::size_t nested_count_ = 0;
};

}  // namespace

std::string print(const Statement& statement, const Target& target, std::size_t most_bytes) {
  return Printer(statement, target, most_bytes).run();
}

}  // namespace ppl2sql::sql
