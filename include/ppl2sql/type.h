#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ppl2sql/export.h"

namespace ppl2sql {

struct Member;

/// A PPL type. Cheap to copy.
class PPL2SQL_API Type {
 public:
  /// The numbers are in widening order.
  enum class Kind : std::uint8_t {
    unknown,  ///< Not declared: a column of an open table.
    null,     ///< The literal `null`, before it meets a type.
    boolean,
    int8,
    int16,
    int32,
    int64,
    decimal,
    float32,
    float64,
    string,  ///< Matched whole by a search.
    text,    ///< A string that a search splits into lower-cased words.
    ip,
    binary,
    date,
    time,
    timestamp,
    array,
    structure,
    map,
    opaque,  ///< A type that PPL lacks. Its values pass through unchanged.
  };

  Type() = default;
  /// For the kinds that take no parameters.
  Type(Kind kind) : kind_(kind) {}  // NOLINT(google-explicit-constructor): such a kind is a whole type

  static Type boolean() { return Kind::boolean; }
  static Type int8() { return Kind::int8; }
  static Type int16() { return Kind::int16; }
  static Type int32() { return Kind::int32; }
  static Type int64() { return Kind::int64; }
  static Type float32() { return Kind::float32; }
  static Type float64() { return Kind::float64; }
  static Type string() { return Kind::string; }
  static Type text() { return Kind::text; }
  static Type ip() { return Kind::ip; }
  static Type binary() { return Kind::binary; }
  static Type date() { return Kind::date; }
  static Type time() { return Kind::time; }
  static Type timestamp() { return Kind::timestamp; }
  static Type decimal(int precision, int scale);
  static Type array(Type element);
  static Type map(Type key, Type value);
  static Type structure(std::vector<Member> members);

  /// Reads what `name()` writes, such as `array<struct<id:bigint>>`. Gives nothing for other text.
  static std::optional<Type> parse(std::string_view text);
  [[nodiscard]] std::string name() const;

  [[nodiscard]] Kind kind() const { return kind_; }
  [[nodiscard]] int precision() const { return precision_; }
  [[nodiscard]] int scale() const { return scale_; }
  /// An array's element or a map's value.
  [[nodiscard]] const Type& element() const;
  /// A map's key.
  [[nodiscard]] const Type& key() const;
  /// A struct's members. An array has one unnamed member, and a map two.
  [[nodiscard]] std::span<const Member> members() const;

  [[nodiscard]] bool is(Kind kind) const { return kind_ == kind; }
  [[nodiscard]] bool is_integer() const { return kind_ >= Kind::int8 && kind_ <= Kind::int64; }
  [[nodiscard]] bool is_floating() const { return kind_ == Kind::float32 || kind_ == Kind::float64; }
  [[nodiscard]] bool is_number() const { return kind_ >= Kind::int8 && kind_ <= Kind::float64; }
  [[nodiscard]] bool is_string() const { return kind_ == Kind::string || kind_ == Kind::text; }
  [[nodiscard]] bool is_temporal() const { return kind_ >= Kind::date && kind_ <= Kind::timestamp; }
  [[nodiscard]] bool is_nested() const { return kind_ >= Kind::array && kind_ <= Kind::map; }

  bool operator==(const Type& other) const;

  /// The greatest `depth` that a query may use.
  static constexpr int deepest = 128;
  /// 1 for a scalar, and one more than its deepest member for any other. Stops at 255.
  [[nodiscard]] int depth() const { return depth_; }
  /// How many types its name spells out, itself included. Stops at 2^32 - 1.
  [[nodiscard]] std::size_t size() const { return size_; }

 private:
  Type(Kind kind, std::vector<Member> members);

  Kind kind_ = Kind::unknown;
  std::uint8_t precision_ = 0;
  std::uint8_t scale_ = 0;
  std::uint8_t depth_ = 1;
  std::uint32_t size_ = 1;
  std::shared_ptr<const std::vector<Member>> members_;
};

struct Member {
  std::string name;
  Type type;

  bool operator==(const Member& other) const = default;
};

}  // namespace ppl2sql
