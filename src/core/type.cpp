#include "ppl2sql/type.h"

#include <algorithm>
#include <array>

#include "core/format.h"
#include "core/strings.h"

namespace ppl2sql {
namespace {

using Kind = Type::Kind;

// In the order of Kind.
constexpr auto kind_names = std::to_array<std::string_view>(
    {"unknown", "null", "boolean", "tinyint", "smallint", "int",       "bigint", "decimal", "float", "double", "string",
     "text",    "ip",   "binary",  "date",    "time",     "timestamp", "array",  "struct",  "map",   "opaque"});
constexpr int most_digits = 38;

class TypeReader {
 public:
  explicit TypeReader(std::string_view text) : rest_(text) {}

  std::optional<Type> whole() {
    auto type = read(0);
    return sound_ && trim(rest_).empty() ? std::optional(std::move(type)) : std::nullopt;
  }

 private:
  Type read(int depth) {
    const auto spelling = to_lower(word());
    const auto* found = std::ranges::find(kind_names, spelling == "long"      ? "bigint"
                                                      : spelling == "integer" ? "int"
                                                                              : std::string_view(spelling));
    require(found != kind_names.end() && depth < Type::deepest);
    if (!sound_) return {};
    const auto kind = static_cast<Kind>(found - kind_names.begin());
    require(kind != Kind::null);
    if (kind == Kind::decimal) return decimal();
    if (!Type(kind).is_nested()) return kind;

    require(accept('<'));
    std::vector<Member> members;
    do {
      Member member;
      if (kind == Kind::structure) {
        member.name = word();
        require(accept(':'));
      }
      member.type = read(depth + 1);
      members.push_back(std::move(member));
    } while (sound_ && accept(','));
    require(accept('>') && (kind == Kind::structure || members.size() == (kind == Kind::map ? 2U : 1U)));
    if (kind == Kind::structure) return Type::structure(std::move(members));
    return kind == Kind::map ? Type::map(members.front().type, members.back().type) : Type::array(members[0].type);
  }

  Type decimal() {
    require(accept('('));
    const int precision = parse_number<int>(word()).value_or(0);
    const int scale = accept(',') ? parse_number<int>(word()).value_or(-1) : 0;
    require(accept(')') && precision >= 1 && precision <= most_digits && scale >= 0 && scale <= precision);
    return Type::decimal(precision, scale);
  }

  std::string word() {
    if (!accept('`')) {
      const auto plain = rest_.substr(0, rest_.find_first_of(" \t\r\n<>(),:`"));
      rest_.remove_prefix(plain.size());
      require(!plain.empty());
      return std::string(plain);
    }
    auto end = rest_.find('`');
    while (end != std::string_view::npos && rest_.substr(end).starts_with("``")) end = rest_.find('`', end + 2);
    require(end != std::string_view::npos);
    auto quoted = replace_all(rest_.substr(0, end), "``", "`");
    if (sound_) rest_.remove_prefix(end + 1);
    return quoted;
  }

  bool accept(char mark) {
    rest_ = trim(rest_);
    const bool found = rest_.starts_with(mark);
    if (found) rest_.remove_prefix(1);
    return found;
  }

  void require(bool condition) { sound_ = sound_ && condition; }

  std::string_view rest_;
  bool sound_ = true;
};

std::string member_label(const std::string& name) {
  const bool plain = !name.empty() && std::ranges::all_of(name, is_word_character);
  return plain ? name : "`" + replace_all(name, "`", "``") + "`";
}

}  // namespace

Type::Type(Kind kind, std::vector<Member> members)
    : kind_(kind), members_(std::make_shared<const std::vector<Member>>(std::move(members))) {
  std::uint64_t size = 1;
  for (const auto& member : *members_) {
    depth_ = static_cast<std::uint8_t>(std::clamp<int>(member.type.depth_ + 1, depth_, UINT8_MAX));
    size += member.type.size_;
  }
  size_ = static_cast<std::uint32_t>(std::min<std::uint64_t>(size, UINT32_MAX));
}

Type Type::decimal(int precision, int scale) {
  Type type(Kind::decimal);
  type.precision_ = static_cast<std::uint8_t>(std::clamp(precision, 1, most_digits));
  type.scale_ = static_cast<std::uint8_t>(std::clamp(scale, 0, type.precision()));
  return type;
}

Type Type::array(Type element) { return {Kind::array, {{.type = std::move(element)}}}; }
Type Type::map(Type key, Type value) { return {Kind::map, {{.type = std::move(key)}, {.type = std::move(value)}}}; }
Type Type::structure(std::vector<Member> members) { return {Kind::structure, std::move(members)}; }

std::optional<Type> Type::parse(std::string_view text) { return TypeReader(text).whole(); }

std::string Type::name() const {
  std::string text(kind_names.at(static_cast<std::size_t>(kind_)));
  if (is(Kind::decimal)) return formatted("{}({},{})", text, precision(), scale());
  if (!is_nested()) return text;
  std::vector<std::string> parts;
  for (const auto& member : members()) {
    parts.push_back((is(Kind::structure) ? member_label(member.name) + ":" : "") + member.type.name());
  }
  return formatted("{}<{}>", text, join(parts, ","));
}

std::span<const Member> Type::members() const { return members_ ? *members_ : std::span<const Member>(); }

const Type& Type::element() const {
  static const Type unknown;
  return members().empty() ? unknown : members().back().type;
}

const Type& Type::key() const { return members().empty() ? element() : members().front().type; }

bool Type::operator==(const Type& other) const {
  return kind_ == other.kind_ && precision_ == other.precision_ && scale_ == other.scale_ &&
         (members_ == other.members_ || std::ranges::equal(members(), other.members()));
}

}  // namespace ppl2sql
