// Reads what Spark's `toDDL` and `simpleString` give.

#include <algorithm>
#include <array>

#include "catalog/readers.h"
#include "core/strings.h"

namespace ppl2sql::catalog {
namespace {

using Kind = Type::Kind;

constexpr auto simple_types = std::to_array<std::pair<std::string_view, Kind>>({
    {"boolean", Kind::boolean},
    {"tinyint byte", Kind::int8},
    {"smallint short", Kind::int16},
    {"int integer", Kind::int32},
    {"bigint long", Kind::int64},
    {"float real", Kind::float32},
    {"double", Kind::float64},
    {"string char character varchar", Kind::string},
    {"binary", Kind::binary},
    {"date", Kind::date},
    {"timestamp", Kind::timestamp},
});

class DdlReader {
 public:
  explicit DdlReader(std::string_view text) : text_(text) {
    end_ = text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0;
    advance();
  }

  std::vector<Column> schema() {
    DdlReader wrapped = *this;
    const bool is_wrapped = wrapped.accept("struct") && wrapped.accept("<");
    if (is_wrapped) *this = wrapped;
    auto columns = fields(0);
    if (is_wrapped) expect(">");
    accept(";");
    if (!token().empty()) fail_expected("',' or the end");
    return columns;
  }

  Column whole_type() {
    Column column = type(0);
    if (!token().empty()) fail_expected("the end of the type");
    return column;
  }

 private:
  std::vector<Column> fields(int depth) {
    std::vector<Column> columns;
    std::set<std::string> names;
    do {
      std::string name = field_name();
      if (!names.insert(name).second) fail(formatted("'{}' is declared twice", name));
      advance();
      accept(":");
      columns.push_back(type(depth));
      columns.back().name = std::move(name);
      skip_options();
    } while (accept(","));
    return columns;
  }

  [[nodiscard]] std::string field_name() const {
    if (at_word()) return std::string(token());
    if (!token().starts_with('`') || token() == "``") fail_expected("a column's name");
    return replace_all(token().substr(1, token().size() - 2), "``", "`");
  }

  Column type(int depth) {
    if (depth > deepest_nesting) fail(too_deep());
    if (!at_word()) fail_expected("a type");
    const auto name = to_lower(token());
    advance();
    if (is_one_of(name, "array map struct")) return {.type = nested(name, depth + 1)};
    if (is_one_of(name, "decimal dec numeric")) return {.type = decimal()};
    if (name == "timestamp_ntz") return {.type = Kind::timestamp, .stored_as = TimeStorage::zoneless};
    if (name == "timestamp_ltz") return {.type = Kind::timestamp, .stored_as = TimeStorage::instant};
    while (name == "interval" && is_one_of(to_lower(token()), "year month day hour minute second to")) advance();
    if (at("(")) skip_group();
    if (accept("collate")) {
      // A collated string does not compare as PPL's do.
      const bool is_plain = at("utf8_binary");
      advance();
      if (!is_plain) return {.type = Kind::opaque};
    }
    const auto* found =
        std::ranges::find_if(simple_types, [&](const auto& each) { return is_one_of(name, each.first); });
    return {.type = found == simple_types.end() ? Kind::opaque : found->second};
  }

  Type nested(std::string_view kind, int depth) {
    expect("<");
    Type read;
    if (kind == "struct") {
      read = struct_of(at(">") ? std::vector<Column>() : fields(depth));
    } else if (const Type first = type(depth).type; kind == "array") {
      read = Type::array(first);
    } else {
      expect(",");
      read = Type::map(first, type(depth).type);
    }
    expect(">");
    return read;
  }

  Type decimal() {
    if (!accept("(")) return Type::decimal(10, 0);
    const int precision = number(1, 38);
    const int scale = accept(",") ? number(0, precision) : 0;
    expect(")");
    return Type::decimal(precision, scale);
  }

  int number(int least, int most) {
    const int value = parse_number<int>(token()).value_or(-1);
    if (value < least || value > most) fail_expected(formatted("a number from {} to {}", least, most));
    advance();
    return value;
  }

  void skip_options() {
    while (true) {
      if (accept("not")) {
        expect("null");
      } else if (accept("comment")) {
        if (!token().starts_with('\'') && !token().starts_with('"')) fail_expected("a quoted comment");
        advance();
      } else if (accept("default")) {
        while (!token().empty() && !at(",") && !at(">")) skip_group();
      } else {
        return;
      }
    }
  }

  /// One token, or a parenthesis and all that it holds.
  void skip_group() {
    std::size_t open = 0;
    do {
      if (token().empty()) fail_expected("')'");
      if (at("(")) ++open;
      if (at(")") && open > 0) --open;
      advance();
    } while (open > 0);
  }

  /// Empty at the end of the text.
  [[nodiscard]] std::string_view token() const { return text_.substr(begin_, end_ - begin_); }
  [[nodiscard]] bool at(std::string_view word) const { return equal_ignoring_case(token(), word); }
  [[nodiscard]] bool at_word() const { return !token().empty() && is_word_character(token().front()); }

  bool accept(std::string_view word) {
    const bool found = at(word);
    if (found) advance();
    return found;
  }

  void expect(std::string_view word) {
    if (!accept(word)) fail_expected(formatted("'{}'", to_upper(word)));
  }

  void advance() {
    begin_ = end_ = std::min(text_.find_first_not_of(" \t\r\n", end_), text_.size());
    if (end_ == text_.size()) return;
    const char first = text_[end_++];
    if (first == '`' || first == '\'' || first == '"') return pass_quoted(first);
    const auto continues = is_word_character(first) ? is_word_character : is_continuation_byte;
    while (end_ < text_.size() && continues(text_[end_])) ++end_;
  }

  void pass_quoted(char quote) {
    for (; end_ < text_.size(); ++end_) {
      const bool doubled = end_ + 1 < text_.size() && text_[end_] == quote && text_[end_ + 1] == quote;
      if (doubled || (text_[end_] == '\\' && quote != '`')) {
        ++end_;
      } else if (text_[end_] == quote) {
        ++end_;
        return;
      }
    }
    end_ = begin_ + 1;
    fail("this quote is never closed");
  }

  [[noreturn]] void fail_expected(std::string_view what) const {
    fail(formatted("expected {}, found {}", what, token().empty() ? "the end" : formatted("'{}'", token())));
  }

  [[noreturn]] void fail(std::string problem) const {
    throw SchemaError{{.code = Code::catalog, .message = std::move(problem), .span = {begin_, end_}}};
  }

  std::string_view text_;
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
};

}  // namespace

std::vector<Column> read_spark_ddl(std::string_view text) { return DdlReader(text).schema(); }

Column read_spark_type(std::string_view text) { return DdlReader(text).whole_type(); }

}  // namespace ppl2sql::catalog
