#include "analyze/inline_data.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <nlohmann/json.hpp>

#include "core/error.h"
#include "core/strings.h"

namespace ppl2sql::analyze {
namespace {

using Json = nlohmann::json;

constexpr std::size_t most_cells = 5000;
constexpr std::size_t longest_cell = 60'000;

void check_size(std::size_t rows, std::size_t columns) {
  if (std::max<std::size_t>(rows, 1) * std::max<std::size_t>(columns, 1) > most_cells)
    fail(Code::limit, {}, formatted("the data has more than {} cells", most_cells));
}

// Empty if the text is not of the type.
Expr read_value(const std::string& text, const Type& type) {
  if (type.is_string()) return text;
  if (type.is(Kind::boolean)) {
    const auto word = to_lower(text);
    return is_one_of(word, "true false") ? Expr(word == "true") : Expr();
  }
  if (type.is_integer()) {
    const auto integer = parse_number<std::int64_t>(text);
    const bool fits = integer && (type.is(Kind::int64) || std::in_range<std::int32_t>(*integer));
    return fits ? Expr::literal(type, *integer) : Expr();
  }
  const auto number =
      type.is(Kind::float32) ? std::optional<double>(parse_number<float>(text)) : parse_number<double>(text);
  return number && std::isfinite(*number) ? Expr::literal(type, *number) : Expr();
}

Expr read_cell(const std::string& text, const Member& column, std::string_view place) {
  if (count_characters(text) > longest_cell)
    fail(Code::limit, {}, formatted("{}: '{}' is longer than {} characters", place, column.name, longest_cell));
  auto value = read_value(text, column.type);
  if (value.empty()) {
    fail(Code::invalid_argument, {},
         formatted("{}: '{}' does not fit the {} column '{}'", place, text, column.type.name(), column.name));
  }
  return value;
}

std::vector<std::string> split_cells(std::string_view line, std::string_view place) {
  std::vector<std::string> cells(1);
  bool quoted = false;
  for (std::size_t i = 0; i < line.size(); ++i) {
    if (quoted && line.substr(i).starts_with("\"\"")) {
      cells.back() += line[i++];
    } else if (line[i] == '"') {
      quoted = !quoted;
    } else if (line[i] == ',' && !quoted) {
      cells.emplace_back();
    } else {
      cells.back() += line[i];
    }
  }
  if (quoted)
    fail(Code::invalid_argument, {}, formatted("{}: a quote is never closed", place), "a cell cannot span lines");
  for (auto& cell : cells) cell = std::string(trim(cell));
  return cells;
}

Member read_heading(std::string_view cell) {
  constexpr std::string_view types = "string boolean int integer long float double";
  const auto colon = cell.rfind(':');
  const auto suffix = colon == std::string_view::npos ? "" : to_lower(trim(cell.substr(colon + 1)));
  if (is_one_of(suffix, "date time timestamp ip json")) {
    fail(Code::invalid_argument, {}, formatted("the column '{}' cannot be declared with that type", cell),
         "read it as a string, and cast it with eval");
  }
  const auto type = is_one_of(suffix, types) ? Type::parse(suffix) : std::nullopt;
  const auto name = type ? trim(cell.substr(0, colon)) : cell;
  if (name.empty()) fail(Code::invalid_argument, {}, "the first line of the data must name every column");
  return {std::string(name), type.value_or(Kind::string)};
}

// Reads events rather than a tree, which keeps the digits of any integer and takes any depth.
class JsonReader final : public Json::json_sax_t {
 public:
  bool null() override { return scalar(Kind::null, "null"); }
  bool boolean(bool value) override { return scalar(Kind::boolean, Json(value).dump()); }
  bool number_integer(std::int64_t value) override { return integer(std::to_string(value)); }
  bool number_unsigned(std::uint64_t value) override { return integer(std::to_string(value)); }
  bool number_float(double value, const std::string& text) override {
    return text.find_first_of(".eE") == std::string::npos ? integer(text) : scalar(Kind::float32, Json(value).dump());
  }
  bool string(std::string& value) override { return scalar(Kind::string, is_nested() ? Json(value).dump() : value); }
  bool binary(Json::binary_t& /*value*/) override { return false; }
  bool start_array(std::size_t /*size*/) override { return open('['); }
  bool start_object(std::size_t /*size*/) override { return open('{'); }
  bool end_array() override { return close(']'); }
  bool end_object() override { return close('}'); }

  bool key(std::string& name) override {
    if (is_nested()) return append(Json(name).dump() + ":");
    if (name.empty()) fail(Code::invalid_argument, {}, formatted("object {} has an empty key", rows_.size()));
    column_ = index_.try_emplace(name, columns_.size()).first->second;
    if (column_ == columns_.size()) columns_.push_back({name, Kind::null});
    check_size(rows_.size(), columns_.size());
    rows_.back().resize(columns_.size());
    cell() = {};
    return true;
  }

  bool parse_error(std::size_t /*position*/, const std::string& /*token*/, const Json::exception& error) override {
    const std::string_view message = error.what();
    fail(Code::invalid_argument, {}, formatted("the data is not JSON: {}", message.substr(message.find(' ') + 1)));
  }

  InlineData finish() {
    InlineData data{std::move(columns_), std::vector<Exprs>(rows_.size())};
    for (auto& row : rows_) row.resize(data.columns.size());
    for (std::size_t c = 0; c < data.columns.size(); ++c) {
      auto& column = data.columns[c];
      for (const auto& row : rows_) column.type = mixed(column.type, row[c].kind);
      if (column.type.is(Kind::null))
        fail(Code::invalid_argument, {}, formatted("'{}' is null in every object, so it has no type", column.name));
      for (std::size_t r = 0; r < rows_.size(); ++r) {
        const auto& [kind, text] = rows_[r][c];
        data.rows[r].push_back(kind == Kind::null ? Expr::null(column.type)
                                                  : read_cell(text, column, formatted("object {}", r + 1)));
      }
    }
    return data;
  }

 private:
  struct Cell {
    Kind kind = Kind::null;
    std::string text;
  };

  static Type mixed(const Type& left, const Type& right) {
    if (left.is(Kind::null) || left == right) return right;
    if (right.is(Kind::null)) return left;
    return left.is_number() && right.is_number() ? Kind::float32 : Kind::string;
  }

  // Inside the array and one of its objects, the depth is 2.
  [[nodiscard]] bool is_nested() const { return depth_ > 2; }
  Cell& cell() { return rows_.back()[column_]; }

  bool integer(const std::string& digits) {
    return scalar(parse_number<std::int64_t>(digits) ? Kind::int64 : Kind::string, digits);
  }

  bool scalar(Kind kind, const std::string& text) {
    if (is_nested()) return append(text);
    if (depth_ == 2) cell() = {kind, text};
    return depth_ == 2;
  }

  bool open(char bracket) {
    ++depth_;
    if (is_nested()) return append({bracket});
    if (depth_ == 2) rows_.emplace_back();
    check_size(rows_.size(), columns_.size());
    return bracket == (depth_ == 1 ? '[' : '{');
  }

  bool close(char bracket) {
    if (is_nested()) cell().text += bracket;
    --depth_;
    return true;
  }

  // Adds to the compact text of a nested value.
  bool append(const std::string& piece) {
    auto& [kind, text] = cell();
    kind = Kind::string;
    if (!text.empty() && std::string_view("[{:").find(text.back()) == std::string_view::npos) text += ',';
    text += piece;
    return true;
  }

  std::vector<Member> columns_;
  std::map<std::string, std::size_t> index_;
  std::vector<std::vector<Cell>> rows_;
  std::size_t column_ = 0;
  std::size_t depth_ = 0;
};

}  // namespace

InlineData read_csv(std::string_view text) {
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  const auto unified = replace_all(replace_all(text, "\r\n", "\n"), "\r", "\n");
  InlineData data;
  std::size_t number = 0;
  for (const auto line : split(unified, '\n')) {
    const auto place = formatted("line {} of the data", ++number);
    if (number > 1 && trim(line).empty()) continue;
    auto cells = split_cells(line, place);
    check_size(data.rows.size() + 1, number == 1 ? cells.size() : data.columns.size());
    if (number == 1) {
      for (const auto& cell : cells) data.columns.push_back(read_heading(cell));
      continue;
    }
    if (cells.size() > data.columns.size()) {
      fail(Code::invalid_argument, {},
           formatted("{} has {} cells, but the header has {}", place, cells.size(), data.columns.size()),
           "put a cell that holds a comma in double quotes");
    }
    cells.resize(data.columns.size());
    auto& row = data.rows.emplace_back();
    for (const auto& column : data.columns) {
      const auto& cell = cells[row.size()];
      row.push_back(cell.empty() ? Expr::null(column.type) : read_cell(cell, column, place));
    }
  }
  return data;
}

InlineData read_json(std::string_view text) {
  JsonReader reader;
  if (!Json::sax_parse(text, &reader)) fail(Code::invalid_argument, {}, "the data must be an array of objects");
  return reader.finish();
}

}  // namespace ppl2sql::analyze
