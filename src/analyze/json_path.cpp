#include "analyze/json_path.h"

#include <algorithm>
#include <span>

#include "core/error.h"
#include "core/strings.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/collection.h"
#include "plan/primitives/json.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/text.h"

namespace ppl2sql::analyze {
namespace {

using Steps = std::span<const Expr>;

constexpr std::size_t most_steps = 64;

class PathReader {
 public:
  explicit PathReader(std::string_view text) : text_(text), rest_(trim(text)) {}

  JsonPath read() {
    if (rest_ == "$" || rest_.starts_with("$.") || rest_.starts_with("$[") || rest_.starts_with("${")) take(1);
    JsonPath path;
    while (!rest_.empty()) {
      if (path.size() == most_steps) fail(Code::limit, {}, formatted("a JSON path has over {} steps", most_steps));
      const bool after_dot = rest_.starts_with('.');
      if (after_dot) take(1);
      if (rest_.empty() && path.empty()) break;
      const bool is_subscript = rest_.starts_with('{') || rest_.starts_with('[');
      if (!is_subscript && !after_dot && !path.empty()) reject("needs a dot before each key");
      path.push_back(is_subscript ? subscript() : key());
    }
    return path;
  }

 private:
  std::string_view take(std::size_t count) {
    const auto taken = rest_.substr(0, count);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  Expr key() {
    const auto name = take(rest_.find_first_of(".{["));
    if (name.empty()) reject("has an empty key");
    return name == "*" ? Expr::null() : Expr(std::string(name));
  }

  Expr subscript() {
    const char open = take(1).front();
    const bool quoted = rest_.starts_with('\'') || rest_.starts_with('"');
    const auto end = rest_.find(open == '{' ? '}' : ']', quoted ? rest_.find(rest_.front(), 1) : 0);
    if (end == std::string_view::npos) reject(formatted("never closes its {}", open));
    const auto inside = trim(take(end + 1).substr(0, end));
    if (inside.empty() || inside == "*") return Expr::null();
    if (quoted && inside.find(inside.front(), 1) == inside.size() - 1)
      return std::string(inside.substr(1, inside.size() - 2));
    const auto index = parse_number<int>(inside);
    if (!index) reject(formatted("has '{}' where an index belongs", inside));
    return *index;
  }

  [[noreturn]] void reject(std::string_view fault) const {
    fail(Code::invalid_argument, {}, formatted("the JSON path '{}' {}", text_, fault),
         "its steps are .key, ['any key'], {N} for an element, and {} for all");
  }

  std::string_view text_;
  std::string_view rest_;
};

// Whether `prim::json_at` takes it.
bool is_plain(const Expr& step) {
  return step.text() != nullptr ? is_plain_key(*step.text()) : step.integer() != nullptr && *step.integer() >= 0;
}

Expr call_at(const Primitive& primitive, const Expr& json, Steps steps) {
  Exprs args{json};
  args.insert(args.end(), steps.begin(), steps.end());
  return primitive.of(std::move(args));
}

Expr values_of(const Expr& members) {
  return transform(members, [](const Expr& each) { return member(each, "value"); });
}

Expr child(const Expr& json, const Expr& step) {
  if (step.text() != nullptr) {
    const auto is_it = [&](const Expr& each) { return member(each, "key") == step; };
    return prim::element_at(values_of(filter(prim::json_members(json), is_it)), 1);
  }
  const auto items = prim::json_items(json);
  const auto position = prim::array_size(items) + step + 1;
  return prim::element_at(items, only_if(position > 0, position));
}

// The JSON at the end of steps that hold no wildcard, or null.
Expr follow(Expr json, Steps steps) {
  if (steps.empty()) return prim::json_at(json);
  while (!steps.empty()) {
    const auto plain = static_cast<std::size_t>(std::ranges::find_if_not(steps, is_plain) - steps.begin());
    json = plain > 0 ? call_at(prim::json_at, json, steps.first(plain)) : child(json, steps.front());
    steps = steps.subspan(std::max<std::size_t>(plain, 1));
  }
  return json;
}

// For steps that hold a wildcard: an array of the JSON of each match, or null if what stands before it is missing.
Expr matches(const Expr& json, Steps steps) {
  const auto wildcard = std::ranges::find_if(steps, is_wildcard);
  const Steps before(steps.begin(), wildcard);
  const Steps after(wildcard + 1, steps.end());
  auto children = with_value(follow(json, before), [](const Expr& found) {
    return coalesce({prim::json_items(found), values_of(prim::json_members(found)),
                     only_if(is_not_null(found), make_array(Kind::string, {}))});
  });
  if (after.empty()) return children;
  const bool nests = std::ranges::any_of(after, is_wildcard);
  const auto inner = without_nulls(
      transform(children, [&](const Expr& each) { return nests ? matches(each, after) : follow(each, after); }));
  return nests ? prim::flatten(inner) : inner;
}

Expr json_of(const Expr& text, const JsonPath& path) {
  return std::ranges::any_of(path, is_wildcard) ? json_array_of(matches(text, path)) : follow(text, path);
}

}  // namespace

JsonPath read_json_path(std::string_view text) { return PathReader(text).read(); }

Expr extract_json(const Expr& text, const std::vector<JsonPath>& paths) {
  if (paths.size() == 1) {
    const auto& path = paths.front();
    if (std::ranges::all_of(path, is_plain)) return call_at(prim::json_text_at, text, path);
    const auto json = json_of(text, path);
    return std::ranges::any_of(path, is_wildcard) ? json : prim::json_plain(prim::null_if(json, "null"));
  }
  Exprs parts;
  for (const auto& path : paths) parts.push_back(json_of(text, path));
  return only_if(is_not_null(prim::json_at(text)), json_array_by_parts(parts, std::identity()));
}

}  // namespace ppl2sql::analyze
