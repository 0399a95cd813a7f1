#include "analyze/scope.h"

#include <algorithm>

#include "analyze/path.h"
#include "core/error.h"
#include "core/strings.h"
#include "core/suggest.h"
#include "core/work.h"
#include "plan/primitives/logic.h"

namespace ppl2sql::analyze {
namespace {

constexpr std::string_view default_time = "@timestamp";
constexpr auto none = std::string_view::npos;

bool has(const Qualifiers& qualifiers, std::string_view qualifier) {
  return qualifiers != nullptr && std::ranges::find(*qualifiers, qualifier) != qualifiers->end();
}

Qualifiers plus(const Qualifiers& qualifiers, const std::string& alias) {
  auto more = qualifiers != nullptr ? *qualifiers : std::vector<std::string>();
  more.push_back(alias);
  return std::make_shared<const std::vector<std::string>>(std::move(more));
}

bool is_under(std::string_view path, std::string_view parent) {
  return path.size() > parent.size() + 1 && path[parent.size()] == '.' && path.starts_with(parent);
}

Resolved whole(const Field& field) { return {.name = field.name, .value = field.value, .field = &field}; }

// Objects come first, then their members.
void list_members(const Field& root, const Type& type, const std::string& path, std::vector<Field>& out) {
  if (type.is(Kind::array)) return list_members(root, type.element(), path, out);
  if (!type.is(Kind::structure)) return;
  for (const auto& member : type.members()) {
    const auto inner = path.empty() ? member.name : path + "." + member.name;
    out.push_back({root.name + "." + inner, follow_path(root.value, inner)->first, root.qualifiers});
    list_members(root, member.type, inner, out);
  }
}

}  // namespace

const Expr& OpenColumns::get(const std::string& name) {
  // From the far end of a chain of unions, so that discovering does not recurse along it.
  std::vector<OpenColumns*> chain;
  for (auto* link = this; link != nullptr && !link->known.contains(name); link = link->first_part.get())
    chain.push_back(link);
  for (auto i = chain.size(); i-- > 0;) chain[i]->known.emplace(name, chain[i]->discover(name));
  return known.find(name)->second;
}

bool Scope::Open::shows(std::string_view name) const {
  return columns->known.contains(name) && !dropped.contains(name);
}

void fail_clash(const Expr& value, Span span) {
  fail(Code::type_mismatch, span, *value[0].text(), "leave it out with fields, or read the tables apart");
}

ast::Expr name_of(std::string text, Span span) { return {ast::Expr::Kind::name, std::move(text), span}; }

Scope::Scope(std::vector<Field> fields, std::vector<Open> open)
    : fields_(std::move(fields)),
      open_(std::move(open)),
      has_other_fields_(std::ranges::any_of(fields_, &Field::has_other_fields)) {
  count_work(fields_.size() * sizeof(Field));
}

void Scope::push(Field field) {
  has_other_fields_ = has_other_fields_ || field.has_other_fields;
  fields_.push_back(std::move(field));
}

bool Scope::has_any_name() const {
  return !open_.empty() || (has_other_fields_ && std::ranges::any_of(searched(), &Field::supplies_names));
}

std::vector<Field> Scope::visible(std::string_view purpose) const {
  if (!open_.empty()) {
    fail(Code::needs_schema, {}, formatted("{} needs to know every column, but the table is open", purpose),
         "first keep the columns that you need with fields, or give a schema");
  }
  count_work(fields_.size() * sizeof(Field));
  auto shown = fields_;
  std::erase_if(shown, [](const Field& field) { return field.hidden; });
  return shown;
}

std::vector<Field> Scope::with_members(std::string_view purpose) const {
  std::vector<Field> all;
  for (const auto& field : visible(purpose)) {
    all.push_back(field);
    const auto first_member = static_cast<std::ptrdiff_t>(all.size());
    if (!field.is_whole) list_members(field, field.value.type(), {}, all);
    // A column of the same name hides a member.
    all.erase(
        std::remove_if(all.begin() + first_member, all.end(), [&](const Field& f) { return find(f.name) != nullptr; }),
        all.end());
  }
  return all;
}

const Field* Scope::find(std::string_view name) const {
  return index_.find(fields_, name, [](const Field& field) { return !field.is_star && !field.is_gone; });
}

std::optional<Resolved> Scope::resolve_among(std::string_view name, std::string_view qualifier) const {
  std::optional<Resolved> best;
  std::size_t longest = 0;
  for (const auto& field : searched()) {
    if (field.is_star || field.is_gone || (!qualifier.empty() && !has(field.qualifiers, qualifier))) continue;
    const auto own = std::string_view(field.name).substr(qualifier.empty() ? 0 : field.join_prefix);
    if (own == name) return whole(field);
    if (!is_under(name, own) || own.size() < longest) continue;
    if (field.value.is(prim::clash)) fail_clash(field.value);
    if (auto inner = follow_path(field.value, name.substr(own.size() + 1))) {
      best = {field.name + std::string(name.substr(own.size())), std::move(inner->first), std::move(inner->all)};
      longest = own.size();
    }
  }
  return best;
}

std::optional<Resolved> Scope::try_resolve(const ast::Expr& name, bool declared_only) const {
  const std::string_view text = name.text;
  if (const auto* field = find(text)) {
    if (field->value.is(prim::clash)) fail_clash(field->value, name.span);
    return whole(*field);
  }
  for (auto dot = text.find('.', 1); dot != none; dot = text.find('.', dot + 1)) {
    if (auto found = resolve_among(text.substr(dot + 1), text.substr(0, dot))) return found;
  }
  if (auto found = text.find('.') != none ? resolve_among(text, {}) : std::nullopt) return found;
  if (text == "_time" || text == default_time) {
    if (auto found = time()) return found;
  }
  if (declared_only) return std::nullopt;
  const auto [map, key] = supplier_of(name);
  if (map == nullptr) return resolve_open(name);
  if (map->value.is(prim::clash)) fail_clash(map->value, name.span);
  const auto value = follow_path(map->value, key);
  if (!value) return std::nullopt;
  const bool is_taken = map->join_prefix != 0 || find(key) != nullptr;
  return Resolved{is_taken ? name.text : std::string(key), value->first, value->all, nullptr, map->qualifiers};
}

std::pair<const Field*, std::string_view> Scope::supplier_of(const ast::Expr& name) const {
  if (!has_other_fields_) return {};
  const bool is_qualified = qualifies(name);
  const auto qualifier = is_qualified ? name.parts().front() : std::string();
  const Field* found = nullptr;
  for (const auto& field : searched()) {
    if (!field.supplies_names() || (is_qualified && !has(field.qualifiers, qualifier))) continue;
    if (found != nullptr || (!is_qualified && !open_.empty())) {
      fail(Code::ambiguous_field, name.span, formatted("more than one table may have the field '{}'", name.text),
           "put the table's name or alias before it, or read the tables apart");
    }
    found = &field;
  }
  return {found, std::string_view(name.text).substr(is_qualified ? qualifier.size() + 1 : 0)};
}

std::optional<Resolved> Scope::try_resolve_known(const ast::Expr& name) const {
  const auto shows = [&](const Open& open) { return open.shows(name.text) || open.shows(name.parts().front()); };
  return try_resolve(name, !qualifies(name) && std::ranges::none_of(open_, shows));
}

bool Scope::qualifies(const ast::Expr& name) const {
  const auto parts = name.parts();
  const auto has_first = [&](const auto& each) { return has(each.qualifiers, parts.front()); };
  return parts.size() > 1 && (std::ranges::any_of(fields_, has_first) || std::ranges::any_of(open_, has_first));
}

std::optional<Resolved> Scope::resolve_open(const ast::Expr& name) const {
  if (open_.empty()) return std::nullopt;
  auto parts = name.parts();
  auto open =
      std::ranges::find_if(open_, [&](const Open& each) { return parts.size() > 1 && has(each.qualifiers, parts[0]); });
  if (open != open_.end()) {
    parts.erase(parts.begin());
  } else if (open_.size() == 1) {
    open = open_.begin();
  } else {
    open = std::ranges::find_if(open_, [&](const Open& each) { return each.shows(parts[0]); });
  }
  if (open == open_.end()) {
    fail(Code::ambiguous_field, name.span, formatted("either open table may have the field '{}'", name.text),
         "put the table's name or alias before it");
  }
  Resolved found{.name = join(parts, "."), .qualifiers = open->qualifiers};
  found.is_time = found.name == open->columns->time_column;
  if (open->columns->known.contains(found.name)) parts = {found.name};
  if (open->dropped.contains(parts[0])) return std::nullopt;
  const auto inner = follow_path(open->columns->get(parts[0]),
                                 std::string_view(found.name).substr(std::min(found.name.size(), parts[0].size() + 1)));
  if (!inner) return std::nullopt;
  found.value = inner->first;
  found.all = inner->all;
  const bool may_clash = find(parts[0]) != nullptr || (open != open_.begin() && found.name != name.text);
  if (may_clash) found.name.insert(0, open->join_prefix);
  return found;
}

Resolved Scope::resolve(const ast::Expr& name) const {
  if (!name.is(ast::Expr::Kind::name)) fail(Code::syntax, name.span, "expected a field's name");
  auto found = try_resolve(name);
  if (!found) fail_unknown(name);
  return std::move(*found);
}

void Scope::fail_unknown(const ast::Expr& name) const {
  std::vector<std::string_view> names;
  names.reserve(fields_.size());
  for (const auto& field : fields_) {
    if (!field.is_gone) names.push_back(field.name);
  }
  auto hint = did_you_mean(name.text, names);
  if (const auto at = name.text.find_first_of("-*"); at != none && at > 0) {
    const auto right = name.text.substr(at + 1);
    if (find(name.text.substr(0, at)) != nullptr && (find(right) != nullptr || parse_number<double>(right))) {
      hint = formatted("'{1}' may be part of a name; for arithmetic, add blanks: {0} {1} {2}", name.text.substr(0, at),
                       name.text[at], right);
    }
  }
  fail(Code::unknown_field, name.span, formatted("unknown field '{}'", name.text), std::move(hint));
}

std::optional<Resolved> Scope::time() const {
  if (const auto field = std::ranges::find_if(fields_, &Field::is_time); field != fields_.end()) return whole(*field);
  if (const auto* field = find(default_time)) return whole(*field);
  if (open_.empty()) return std::nullopt;
  const auto& name = open_.front().columns->time_column;
  if (const auto* field = find(name)) return whole(*field);
  if (open_.front().dropped.contains(name)) return std::nullopt;
  return Resolved{.name = name, .value = open_.front().columns->get(name), .is_time = true};
}

std::optional<Resolved> Scope::declared_time() const {
  const auto* open = open_.empty() ? nullptr : open_.front().columns.get();
  const bool guessed = open != nullptr && !open->known.contains(open->time_column) && find(default_time) == nullptr;
  return guessed ? std::nullopt : time();
}

Resolved Scope::time(std::string_view purpose) const {
  auto found = time();
  if (!found) {
    fail(Code::unknown_field, {}, formatted("{} needs a time field, and there is no '{}'", purpose, default_time),
         "name the field, or set the table's time_column in the schema");
  }
  return std::move(*found);
}

std::pair<std::size_t, std::string_view> Scope::parent_of(std::string_view name) const {
  for (auto dot = name.rfind('.'); dot != none && dot > 0; dot = name.rfind('.', dot - 1)) {
    const auto* field = find(name.substr(0, dot));
    if (field != nullptr && field->value.type().is_nested() && is_under(name, field->name))
      return {position_of(*field), name.substr(dot + 1)};
  }
  return {none, name};
}

void Scope::drop_from_star(const std::string& name) {
  for (auto& open : open_) {
    if (open.shows(name)) open.dropped.emplace(name, open.columns->get(name));
  }
}

void Scope::set(const std::string& name, Expr value) {
  while (name.find('.') != none && find(name) == nullptr) {
    const auto [index, path] = parent_of(name);
    if (index == none || fields_[index].is_whole || first_step(fields_[index].value.type(), path) == nullptr) break;
    if (follow_path(fields_[index].value, path)->first.is(Kind::null)) break;
    const auto object = fields_[index];
    remove_at(index);
    auto at = index;
    for (const auto& each : object.value.type().members()) {
      const auto inner = object.name + "." + each.name;
      if (find(inner) == nullptr) insert_at(at++, {inner, member(object.value, each), object.qualifiers});
    }
  }
  const auto* old = find(name);
  const bool is_time = old != nullptr && old->is_time;
  if (old != nullptr) remove_at(position_of(*old));
  drop_from_star(name);
  fields_.push_back({.name = name, .value = std::move(value), .is_time = is_time});
  if (name == default_time) mark_time(name);
}

std::string Scope::add(const std::string& name, Expr value) {
  auto free = name;
  const auto is_taken = [&] {
    return find(free) != nullptr || std::ranges::any_of(open_, [&](const Open& open) { return open.shows(free); });
  };
  for (int number = 0; is_taken(); ++number) free = name + std::to_string(number);
  fields_.push_back({free, std::move(value)});
  return free;
}

void Scope::replace(const Resolved& target, Expr value) {
  if (const auto* field = find(target.name)) {
    fields_[position_of(*field)].value = std::move(value);
    return;
  }
  const auto [index, path] = parent_of(target.name);
  if (const auto edited = index == none ? Expr() : edit_path(fields_[index].value, path, value); !edited.empty()) {
    fields_[index].value = edited;
  } else {
    set(target.name, std::move(value));
  }
}

void Scope::erase(const ast::Expr& name) {
  const auto* exact = find(name.text);
  const auto found = exact != nullptr ? whole(*exact) : try_resolve(name);
  if (!found) return;
  if (found->field != nullptr) {
    remove_at(position_of(*found->field));
  } else if (const auto [index, path] = parent_of(found->name); index != none) {
    if (const auto edited = edit_path(fields_[index].value, path, {}); !edited.empty()) fields_[index].value = edited;
  } else if (const auto [map, key] = supplier_of(name); map != nullptr) {
    fields_[position_of(*map)].value = edit_path(map->value, key, {});
  } else if (found->value.is(prim::member)) {
    fail(Code::needs_schema, name.span, formatted("removing '{}' needs the type of its parent", name.text),
         "give a schema");
  } else {
    drop_from_star(found->name);
  }
}

void Scope::erase_if(const std::function<bool(const Field&)>& unwanted) {
  count_work(fields_.size() * sizeof(Expr));
  if (std::erase_if(fields_, [&](const Field& field) { return field.is_gone || unwanted(field); }) > 0) index_.forget();
}

void Scope::remove_at(std::size_t position) {
  index_.note_removal(position, fields_[position].name);
  fields_[position] = {.value = Expr::null(), .hidden = true, .is_gone = true};
}

void Scope::sweep() {
  erase_if([](const Field& /*field*/) { return false; });
}

const std::vector<Field>& Scope::searched() const {
  count_work(fields_.size() * sizeof(Expr));
  return fields_;
}

void Scope::insert_at(std::size_t position, Field field) {
  if (position == fields_.size()) return push(std::move(field));
  count_work(fields_.size() * sizeof(Expr));
  fields_.insert(fields_.begin() + static_cast<std::ptrdiff_t>(position), std::move(field));
  index_.forget();
}

void Scope::rename(const Resolved& from, const std::string& to) {
  if (from.name == to) return;
  if (const auto* old = find(to)) remove_at(position_of(*old));
  drop_from_star(to);
  if (const auto* field = find(from.name)) {
    auto& renamed = fields_[position_of(*field)];
    renamed.name = to;
    index_.note_rename(position_of(*field), to);
    renamed.join_prefix = 0;
    renamed.hidden = false;
    if (to == default_time) mark_time(to);
    return;
  }
  const auto index = parent_of(from.name).first;
  const bool follows_parent = index != none && !fields_[index].value.is(Kind::map);
  drop_from_star(from.name);
  insert_at(follows_parent ? index + 1 : fields_.size(), {.name = to, .value = from.value, .is_time = from.is_time});
  if (to == default_time) mark_time(to);
}

void Scope::qualify(const std::string& alias) {
  // Neighbours share their qualifiers, and so share the new ones.
  Qualifiers old_ones;
  auto new_ones = plus(nullptr, alias);
  for (auto& field : fields_) {
    if (field.qualifiers != old_ones) {
      old_ones = field.qualifiers;
      new_ones = plus(old_ones, alias);
    }
    field.qualifiers = new_ones;
  }
  for (auto& open : open_) open.qualifiers = plus(open.qualifiers, alias);
}

void Scope::mark_time(std::string_view name) {
  count_work(fields_.size() * sizeof(Expr));
  for (auto& field : fields_) field.is_time = field.name == name;
}

void Scope::map_values(const std::function<Expr(const Field&)>& map) {
  for (auto& field : fields_) field.value = map(field);
}

}  // namespace ppl2sql::analyze
