#include "values.h"

#include <algorithm>
#include <cctype>
#include <charconv>

#include "io.h"

namespace ppl2sql::cli {
namespace {

template <typename T>
std::string names_of(const std::map<std::string, T>& choices) {
  std::string names;
  for (const auto& [name, value] : choices) names += (names.empty() ? "" : ", ") + name;
  return names;
}

template <typename T>
T choose(const std::map<std::string, T>& choices, const std::string& name, const std::string& what) {
  const auto found = choices.find(name);
  if (found == choices.end()) fail("unknown " + what + " '" + name + "'; expected one of: " + names_of(choices));
  return found->second;
}

/// The text on either side of the first `separator`. The left side is a name.
std::pair<std::string, std::string> split(const std::string& text, char separator, const std::string& usage) {
  const auto at = text.find(separator);
  if (at == 0 || at == std::string::npos) fail("expected " + usage + ", found '" + text + "'");
  return {text.substr(0, at), text.substr(at + 1)};
}

bool is_digits(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, [](char c) { return c >= '0' && c <= '9'; });
}

/// `007` is not one: as a number it would lose its zeros.
bool is_integer(std::string_view text) {
  if (text.starts_with('-')) text.remove_prefix(1);
  return is_digits(text) && (text.size() == 1 || text.front() != '0');
}

bool is_decimal(std::string_view text) {
  const auto point = text.find('.');
  return point != std::string_view::npos && is_integer(text.substr(0, point)) && is_digits(text.substr(point + 1));
}

bool is_quoted(std::string_view text) {
  return text.size() >= 2 && text.front() == text.back() && (text.front() == '\'' || text.front() == '"');
}

template <typename T>
T parse_number(const std::string& text) {
  T number{};
  if (std::from_chars(text.data(), text.data() + text.size(), number).ec != std::errc()) {
    fail("--param: " + text + " is out of range; put it in quotes if it is a string");
  }
  return number;
}

Parameter parse_value(const std::string& text) {
  if (is_quoted(text)) return text.substr(1, text.size() - 2);
  if (text == "true" || text == "false") return text == "true";
  if (is_integer(text)) return parse_number<std::int64_t>(text);
  if (is_decimal(text)) return parse_number<double>(text);
  return text;
}

}  // namespace

std::string lower(std::string text) {
  std::ranges::transform(text, text.begin(), [](unsigned char c) { return std::tolower(c); });
  return text;
}

Dialect parse_dialect(const std::string& name) { return choose(dialects(), name, "dialect"); }

std::string dialect_names() { return names_of(dialects()); }

Column parse_field(const std::string& text) {
  auto [name, type_name] = split(text, ':', "--field NAME:TYPE");
  const auto type = Type::parse(type_name);
  if (!type) fail("--field " + name + ": unknown type '" + type_name + "'; try string, bigint, double or timestamp");
  return {.name = std::move(name), .type = *type};
}

Column parse_time_column(const std::string& text) {
  const bool has_storage = text.find(':') != std::string::npos;
  auto [name, storage] = split(has_storage ? text : text + ":native", ':', "--time-column NAME[:STORAGE]");
  return {.name = std::move(name), .type = Type::timestamp(), .stored_as = choose(time_storages(), storage, "storage")};
}

std::pair<std::string, Parameter> parse_parameter(const std::string& text) {
  auto [name, value] = split(text, '=', "--param NAME=VALUE");
  return {std::move(name), parse_value(value)};
}

}  // namespace ppl2sql::cli
