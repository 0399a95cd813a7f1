#include "analyze/commands/command.h"
#include "analyze/convert.h"
#include "analyze/json_path.h"
#include "analyze/literals.h"
#include "analyze/settings.h"
#include "core/error.h"
#include "plan/primitives/json.h"

namespace ppl2sql::analyze {
namespace {

// The last one written, with or without `path=`; null if there is none.
const ast::Expr* path_of(const ast::Command& command, const Settings& settings) {
  const auto* named = settings.find("path");
  const auto* bare = command.items.empty() ? nullptr : &command.items.back().value;
  return bare == nullptr || (named != nullptr && named->span.begin > bare->span.begin) ? named : bare;
}

Expr json_text(const Resolved& input, Span span) {
  const auto& type = input.value.type();
  if (type.is_string()) return input.value;
  if (is_untyped(type)) return type.is(Kind::null) ? Expr::null(Kind::string) : input.value.with_type(Kind::string);
  fail(Code::type_mismatch, span, formatted("spath reads JSON text, but '{}' is {}", input.name, a_or_an(type)),
       type.is_nested() ? formatted("read its members as {}.NAME", input.name) : "");
}

void spath(const ast::Command& command, Relation& rows) {
  const Settings settings(command, "input output path", Settings::Repeats::last_wins);
  const auto span = settings.required("input").span;
  const auto input = rows.scope.resolve(ast::dotted_name(settings.text("input"), span));
  const auto text = json_text(input, span);
  if (const auto* path = path_of(command, settings)) {
    const auto& steps = path->is(ast::Expr::Kind::name) ? path->text : string_of(*path);
    const auto name = settings.text("output", steps);
    if (name.empty()) fail(Code::invalid_argument, path->span, "an empty path names no field", "add output=NAME");
    return rows.set(name, extract_json(text, {located(path->span, [&] { return read_json_path(steps); })}));
  }
  // The map is left uncomputed, so that reading a key need not build it.
  const auto name = settings.text("output", input.name);
  rows.scope.set(name, leaf_map(rows.helper(name + "_leaves", prim::json_leaves(text))));
}

}  // namespace

Commands spath_commands() { return {{"spath", spath, "extracted"}}; }

}  // namespace ppl2sql::analyze
