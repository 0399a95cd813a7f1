#include "analyze/stack.h"

#include <algorithm>
#include <unordered_map>

#include "analyze/convert.h"
#include "core/error.h"
#include "core/work.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/logic.h"

namespace ppl2sql::analyze {
namespace {

// A column of the union, with its value in each part; empty where a part has none.
struct Slot {
  Field field;
  Exprs values;
};

// A sort key of the union.
struct KeySlot {
  const Primitive* direction = nullptr;
  /// The field that the key is, in each part that has the key.
  const Slot* field = nullptr;
  Type type;
  Exprs values;
};

class Stacker {
 public:
  Stacker(std::vector<Relation> parts, OnClash on_clash)
      : parts_(std::move(parts)), context_(parts_.front().context()), on_clash_(on_clash), projects_(parts_.size()) {
    op_.branches.resize(parts_.size());
  }

  Relation run() {
    gather_fields();
    const bool open = std::ranges::any_of(parts_, [](const Relation& part) { return !part.scope.open().empty(); });
    if (open) check_open_parts();
    std::vector<Field> fields;
    fields.reserve(slots_.size());
    for (auto& slot : slots_) {
      slot.field.value = field_column(slot);
      fields.push_back(slot.field);
    }
    const auto order = stacked_order();

    std::vector<plan::NodeId> inputs;
    for (std::size_t i = 0; i < parts_.size(); ++i)
      inputs.push_back(context_.add(std::move(projects_[i]), {parts_[i].node()}));
    Relation stacked(context_, context_.add(std::move(op_), std::move(inputs)));
    stacked.scope = Scope(std::move(fields), open ? open_columns(stacked.node()) : std::vector<Scope::Open>());
    stacked.order = order;
    stacked.time_range = parts_.front().time_range;
    return stacked;
  }

 private:
  void gather_fields() {
    std::unordered_map<std::string_view, std::size_t> by_name;
    for (std::size_t i = 0; i < parts_.size(); ++i) {
      for (const auto& field : parts_[i].scope.fields()) {
        if (field.is_gone) continue;
        const auto [entry, is_new] = by_name.try_emplace(field.name, slots_.size());
        count_work(sizeof(Field) + (is_new ? parts_.size() * sizeof(Expr) : 0));
        if (is_new) slots_.push_back({field, Exprs(parts_.size())});
        auto& slot = slots_[entry->second];
        slot.values[i] = field.value;
        slot.field.hidden = slot.field.hidden && field.hidden;
        if (slot.field.supplies_names() != field.supplies_names())
          fail(Code::unsupported, {}, formatted("'{}' holds the other fields of only one of the parts", field.name));
      }
    }
    for (std::size_t i = 0; i < parts_.size(); ++i) {
      if (std::ranges::any_of(parts_[i].scope.fields(), &Field::supplies_names)) supply_missing_fields(i);
    }
  }

  void supply_missing_fields(std::size_t part) {
    for (auto& slot : slots_) {
      if (!slot.values[part].empty() || slot.field.is_star || slot.field.supplies_names()) continue;
      if (const auto found = parts_[part].scope.try_resolve(name_of(slot.field.name))) slot.values[part] = found->value;
    }
  }

  // An open part may or may not have a field that another part names.
  void check_open_parts() {
    for (auto& slot : slots_) {
      for (std::size_t i = 0; i < parts_.size(); ++i) {
        if (!slot.values[i].empty() || parts_[i].scope.open().empty() || slot.field.is_star) continue;
        const auto& known = parts_[i].scope.open().front().columns->known;
        if (!known.contains(slot.field.name)) {
          fail(Code::needs_schema, {},
               formatted("it is not known whether an open table has the field '{}'", slot.field.name),
               "end each part with fields or stats, or give a schema");
        }
        const auto found = parts_[i].scope.try_resolve(name_of(slot.field.name));
        if (found) slot.values[i] = found->value;
      }
    }
  }

  // A name that comes up later is looked for in every open part, and added to the finished union.
  std::vector<Scope::Open> open_columns(plan::NodeId node) const {
    auto columns = std::make_shared<OpenColumns>();
    const auto first = std::ranges::find_if(parts_, [](const Relation& part) { return !part.scope.open().empty(); });
    if (first->scope.open().size() == 1) columns->first_part = first->scope.open().front().columns;
    columns->time_column = first->scope.open().front().columns->time_column;
    columns->discover = [parts = parts_, node, &context = context_](const std::string& name) {
      Exprs values;
      for (const auto& part : parts) {
        const auto found = part.scope.open().empty() ? std::nullopt : part.scope.try_resolve(name_of(name));
        values.push_back(found ? found->value : Expr::null());
      }
      const auto type = common_type(values, formatted("the field '{}'", name));
      auto& plan = context.plan;
      for (std::size_t i = 0; i < values.size(); ++i) {
        const auto id = plan.add_column(name);
        std::get<plan::Project>(plan.nodes[plan.nodes[node].inputs[i]].op)
            .columns.push_back({id, widen(values[i], type)});
        std::get<plan::Union>(plan.nodes[node].op).branches[i].push_back(Expr::column(id, type));
      }
      return Expr::column(std::get<plan::Union>(plan.nodes[node].op).columns.emplace_back(plan.add_column(name)), type);
    };
    return {{std::move(columns), first->scope.open().front().qualifiers}};
  }

  Expr field_column(Slot& slot) {
    // No source has this column, so a result that still holds it is refused.
    if (slot.field.is_star) return Expr::column(context_.plan.add_column("*", true), Kind::unknown);
    Type type = Kind::null;
    for (const auto& value : slot.values) {
      if (value.empty()) continue;
      if (value.is(prim::clash)) return value;
      if (auto common = common_type(type, value.type())) {
        type = std::move(*common);
        continue;
      }
      auto message = formatted("the field '{}' has the type {} in one part, and {} in another", slot.field.name,
                               type.name(), value.type().name());
      if (on_clash_ == OnClash::defer) return prim::clash(message);
      if (on_clash_ == OnClash::refuse) {
        fail(Code::type_mismatch, {}, std::move(message),
             formatted("add to one of them: | rename {0} as {0}_2", slot.field.name));
      }
      for (auto& each : slot.values) each = each.empty() ? each : to_text(each);
      return column(slot.field.name, slot.values, Kind::string, false);
    }
    return column(slot.field.name, slot.values, type.is(Kind::null) ? Type::string() : type, false);
  }

  Expr column(const std::string& name, const Exprs& values, const Type& type, bool internal) {
    bool nullable = false;
    for (std::size_t i = 0; i < parts_.size(); ++i) {
      auto value = widen(values[i].empty() ? Expr::null() : values[i], type);
      nullable = nullable || value.nullable();
      if (!value.is(Expr::Form::column)) {
        const auto& definition =
            projects_[i].columns.emplace_back(plan::Definition{context_.plan.add_column(name, internal), value});
        value = Expr::column(definition.id, type);
      }
      op_.branches[i].push_back(std::move(value));
    }
    return Expr::column(op_.columns.emplace_back(context_.plan.add_column(name, internal)), type, nullable);
  }

  Order stacked_order() {
    Order order{.total = true, .weak = true};
    Exprs numbers;
    std::vector<KeySlot> keys;
    for (std::size_t i = 0; i < parts_.size(); ++i) {
      const auto& own = parts_[i].order;
      // The numbers of an earlier union go on, so that a chain of them has one such key.
      const bool numbered = own.parts > 0 && !parts_[i].single_row;
      numbers.push_back(numbered ? own.keys.front()[0] + order.parts : Expr(order.parts + 1));
      order.parts += numbered ? own.parts : 1;
      order.total = order.total && (own.total || parts_[i].single_row);
      order.weak = order.weak && !parts_[i].single_row && (own.weak || own.keys.empty());
      if (!parts_[i].single_row) place_keys(keys, i, {own.keys.begin() + (numbered ? 1 : 0), own.keys.end()});
    }
    order.keys.push_back(prim::ascending(column("part", numbers, Kind::int32, true)));
    for (const auto& key : keys) {
      order.keys.push_back((*key.direction)(is_just_its_field(key) ? key.field->field.value : key_column(key)));
    }
    return order;
  }

  // Within one part, the keys that only other parts have are null, and so order nothing.
  Expr key_column(const KeySlot& key) {
    const bool nullable =
        std::ranges::any_of(key.values, [](const Expr& value) { return !value.empty() && value.nullable(); });
    return column("position", key.values, key.type, true).with_nullable(nullable);
  }

  [[nodiscard]] bool is_just_its_field(const KeySlot& key) const {
    if (key.field == nullptr || key.field->field.value.type() != key.type) return false;
    for (std::size_t i = 0; i < parts_.size(); ++i) {
      const auto& value = key.field->values[i];
      if (key.values[i].empty() && !value.empty() && !value.is_literal() && !parts_[i].single_row) return false;
    }
    return true;
  }

  void place_keys(std::vector<KeySlot>& slots, std::size_t part, const Exprs& keys) const {
    std::size_t next = 0;
    for (const auto& key : keys) {
      count_work(slots_.size() * sizeof(Expr));
      const auto named = std::ranges::find_if(slots_, [&](const Slot& slot) {
        return !slot.field.hidden && !slot.values[part].empty() && same(slot.values[part], key[0]);
      });
      const auto* field = named == slots_.end() ? nullptr : &*named;
      while (next < slots.size() &&
             (slots[next].direction != key.primitive() || slots[next].field != field || slots[next].type != key.type()))
        ++next;
      if (next == slots.size()) slots.push_back({key.primitive(), field, key.type(), Exprs(parts_.size())});
      slots[next++].values[part] = key[0];
    }
  }

  std::vector<Relation> parts_;
  Context& context_;
  OnClash on_clash_;
  std::vector<Slot> slots_;
  /// What each part must compute for the union.
  std::vector<plan::Project> projects_;
  plan::Union op_;
};

}  // namespace

Relation stack(std::vector<Relation> parts, OnClash on_clash) {
  // Stacking rows on themselves doubles the count of their branches, which must fit an int.
  constexpr int most_parts = 100'000;
  for (auto& part : parts) {
    if (part.order.parts > most_parts)
      part.order = {.keys = {prim::ascending(part.row_number())}, .total = true, .weak = part.order.weak};
  }
  return parts.size() == 1 ? std::move(parts.front()) : Stacker(std::move(parts), on_clash).run();
}

}  // namespace ppl2sql::analyze
