// Commands that change columns where they stand. All their values are read from the input row.

#include <set>

#include "analyze/commands/command.h"
#include "analyze/convert.h"
#include "analyze/expression.h"
#include "analyze/functions/operators.h"
#include "analyze/functions/time_format.h"
#include "analyze/settings.h"
#include "core/error.h"
#include "core/strings.h"
#include "core/suggest.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/cast.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/regex.h"
#include "plan/primitives/text.h"
#include "plan/primitives/time.h"

namespace ppl2sql::analyze {
namespace {

// A name that is no field yet goes last.
void replace_fields(std::vector<Named> values, Relation& rows) {
  rows.compute(values);
  for (auto& [name, value] : values) rows.scope.replace({.name = name}, std::move(value));
}

void claim(std::set<std::string>& taken, const std::string& name, Span span) {
  if (!taken.insert(name).second) fail(Code::invalid_argument, span, formatted("the field '{}' is named twice", name));
}

// The field of that name, else those whose names differ only in case.
std::vector<Resolved> fields_to_fill(const ast::Expr& name, const Scope& scope) {
  if (auto found = scope.try_resolve(name)) return {std::move(*found)};
  std::vector<Resolved> alike;
  if (!scope.open().empty()) return alike;
  for (const auto& field : scope.with_members("fillnull")) {
    if (equal_ignoring_case(field.name, name.text)) alike.push_back(scope.resolve(name_of(field.name, name.span)));
  }
  return alike;
}

void fillnull(const ast::Command& command, Relation& rows) {
  Expressions expressions(rows.scope, rows.context());
  const auto value_of = [&](const ast::Expr& syntax) { return without_overflow(expressions.value(syntax)); };
  std::vector<Named> filled;
  const auto fill = [&](const std::string& name, const Expr& old, const Expr& value) {
    const auto type = common_type(old.type(), value.type());
    if (type) filled.push_back({name, coalesce({widen(old, *type), widen(value, *type)})});
    return type.has_value();
  };

  const Settings settings(command, "value");
  const auto common = command.has("using")  ? Expr()
                      : command.has("with") ? value_of(command.items.front().value)
                                            : value_of(settings.required("value"));
  const auto named = command.clause(command.has("using") ? "using" : command.has("with") ? "in" : "");
  std::set<std::string> taken;
  for (const auto* item : named) {
    const auto& name = item->alias ? *item->alias : item->value;
    const auto value = item->alias ? value_of(item->value) : common;
    for (const auto& field : fields_to_fill(name, rows.scope)) {
      claim(taken, field.name, name.span);
      if (fill(field.name, field.value, value)) continue;
      fail(Code::type_mismatch, name.span,
           formatted("'{}' is {}, and cannot be filled with {}", field.name, a_or_an(field.value.type()),
                     a_or_an(value.type())),
           "convert the value with cast");
    }
  }
  if (named.empty()) {
    for (const auto& field : rows.scope.visible("fillnull without a list of fields")) {
      if (field.value.is(prim::clash)) continue;
      if (field.value.is(Kind::unknown)) fail_untyped(field.value, "whether it is filled", rows.context());
      fill(field.name, field.value, common);
    }
  }
  replace_fields(std::move(filled), rows);
}

// Each conversion reads text as a double.

constexpr std::string_view leading_number = R"([+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?)";

Expr number_in(const Expr& text, const std::string& pattern, int group) {
  return prim::try_cast.as(Kind::float64, prim::regex_group(text, pattern, group));
}

Expr without_commas(const Expr& text) { return prim::parse_double(prim::replace(text, ",", "")); }

Expr num(const Expr& text) {
  // A digit or a dot after the number is taken along, and spoils it. So does the rest of a hexadecimal float.
  const auto before_unit =
      prim::regex_group(text, formatted(R"(^\s*(?:[+-]?0[xX][\da-fA-F.]+[pP]|{}(?:\s*[\d.])?))", leading_number), 0);
  return coalesce(
      {only_if(prim::regex_find(text, R"(^\s*[+-]?[\d.])"), without_commas(text)), prim::parse_double(before_unit)});
}

Expr memk(const Expr& text) {
  const auto factor =
      choose({{prim::regex_find(text, "[mM]"), 1024}, {prim::regex_find(text, "[gG]"), 1024 * 1024}}, 1);
  return number_in(text, R"(^\s*([+-]?\d+\.?\d*)[kmgKMG]?\s*\z)", 1) * factor;
}

Expr dur2sec(const Expr& text) {
  const auto part = [&](int group) {
    return number_in(text, R"(^\s*(?:(\d+)\+)?([01]?\d|2[0-3]):([0-5]?\d):([0-5]?\d)\s*\z)", group);
  };
  const auto seconds = (coalesce({part(1), 0.0}) * 86'400) + (part(2) * 3600) + (part(3) * 60) + part(4);
  return coalesce({prim::parse_double(text), seconds});
}

Expr mstime(const Expr& text) {
  const auto part = [&](int group) { return number_in(text, R"(^\s*(\d\d?):([0-5]?\d(?:\.\d{1,3})?)\s*\z)", group); };
  return coalesce({prim::parse_double(text), (part(1) * 60) + part(2)});
}

Expr mktime(const Expr& text, std::string_view format) {
  const auto time = read_posix_time(text, format);
  if (time.is_null_literal()) return prim::parse_double(text);
  return coalesce({prim::parse_double(text), prim::epoch_micros(time) / micros_per_second});
}

Expr read_number(std::string_view function, const Expr& text, std::string_view format) {
  if (function == "num") return num(text);
  if (function == "memk") return memk(text);
  if (function == "auto") return coalesce({memk(text), num(text)});
  if (function == "rmcomma") return only_if(!prim::regex_find(text, "[A-Za-z]"), without_commas(text));
  if (function == "rmunit") return number_in(text, formatted(R"(^\s*({}))", leading_number), 1);
  if (function == "dur2sec") return dur2sec(text);
  return function == "mstime" ? mstime(text) : mktime(text, format);
}

Expr converted(std::string_view function, const Expr& value, std::string_view format, const Context& context) {
  if (function == "none") return value;
  const bool is_number = value.type().is_number();
  if (function == "ctime") {
    return format.empty() ? Expr::null(Kind::string)
                          : posix_time_text(is_number ? value : to_text(value), format, context);
  }
  if (is_number) return cast(value, Kind::float64);
  // The others read a number's text as that number, but these two reject its exponent.
  if (value.is(Kind::unknown) && is_one_of(function, "memk rmcomma")) fail_untyped(value, function, context);
  return prim::finite(read_number(function, to_text(value), format));
}

void check_conversion(const ast::Expr& call) {
  constexpr std::string_view known = "auto ctime dur2sec memk mktime mstime none num rmcomma rmunit";
  if (!is_one_of(call.text, known)) {
    auto hint = did_you_mean(call.text, split(known, ' '));
    fail(Code::unknown_function, call.span, formatted("unknown conversion '{}'", call.text),
         hint.empty() ? "the conversions are " + replace_all(known, " ", ", ") : std::move(hint));
  }
  if (call.args.size() != 1) fail(Code::invalid_argument, call.span, formatted("{} takes one field", call.text));
}

void convert_fields(const ast::Command& command, Relation& rows) {
  const auto format = Settings(command, "timeformat").text("timeformat", "%m/%d/%Y %H:%M:%S");
  std::vector<Named> results;
  std::set<std::string> sources;
  std::set<std::string> aliases;
  for (const auto& item : command.items) {
    const auto& call = item.value;
    check_conversion(call);
    if (call.calls("none") && !item.alias) continue;
    const auto field = rows.scope.resolve(call.args[0]);
    claim(sources, field.name, call.args[0].span);
    const auto& name = item.alias ? item.alias->text : field.name;
    if (item.alias && name != field.name) {
      claim(aliases, name, item.alias->span);
      if (rows.scope.find(name) != nullptr) {
        fail(Code::invalid_argument, item.alias->span, formatted("there is a field '{}' already", name));
      }
    }
    results.push_back(
        {name, located(call.span, [&] { return converted(call.text, field.value, trim(format), rows.context()); })});
  }
  replace_fields(std::move(results), rows);
}

}  // namespace

Commands rewrite_commands() {
  return {
      {"fillnull", fillnull, "filled"},
      {"convert", convert_fields, "converted"},
  };
}

}  // namespace ppl2sql::analyze
