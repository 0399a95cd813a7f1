#include <array>

#include "analyze/convert.h"
#include "analyze/functions/function.h"
#include "analyze/positions.h"
#include "core/error.h"
#include "plan/primitives/arithmetic.h"
#include "plan/primitives/logic.h"
#include "plan/primitives/text.h"

namespace ppl2sql::analyze {
namespace {

template <const Primitive& primitive>
Expr just(const Call& call) {
  return primitive.of(call.args);
}

Exprs as_texts(const Call& call) {
  Exprs texts;
  for (const auto& part : call.args)
    texts.push_back(part.is(Kind::unknown) ? part.with_type(Kind::string) : to_text(part));
  return texts;
}

Expr substring(const Call& call) {
  const auto& start = call[1];
  if (call.size() == 2) return prim::substring(call[0], at_least(start, 1));
  const auto& count = call[2];
  const auto is_negative = is_below(count, 0);
  if (is_true(is_negative)) call.fail_at(2, Code::invalid_argument, "the length cannot be negative");
  auto length = at_least(count, 0, Expr::null());
  // Positions before the first use up some of the count.
  if (const auto is_early = is_below(start, 1) && !is_negative; !is_false(is_early))
    length = if_else(is_early, offset(at_least(offset(count, start), 1), -1), length);
  return prim::substring(call[0], at_least(start, 1), length);
}

template <const Primitive& side>
Expr end_of(const Call& call) {
  return side(call[0], at_least(call[1], 0));
}

Expr position(const Call& call) {
  if (const auto word = call.syntax.args[1].separator; !word.empty() && word != "in")
    call.fail_at(1, Code::syntax, formatted("expected 'in' before this, not '{}'", word));
  return prim::position(call[1], call[0]);
}

// `place` where the part was found and `is_inside` holds; 0 otherwise, or null after a null argument.
Expr place_or_zero(const Expr& found, const Expr& is_inside, const Expr& place) {
  return choose({{found > 0 && is_inside, place}, {is_not_null(found), 0}});
}

Expr locate_forwards(const Expr& part, const Expr& text, const Expr& from) {
  const auto found = prim::position(prim::substring(text, from), part);
  const bool may_be_empty = part.text() == nullptr || part.text()->empty();
  return place_or_zero(found, may_be_empty ? from <= prim::length(text) : Expr(true), found + offset(from, -1));
}

// The last occurrence that starts no later than the place is the first in the mirrored text that it could fill.
Expr locate_backwards(const Expr& part, const Expr& text, const Expr& from) {
  const auto before = offset(prim::length(text), from);
  const auto head = prim::left(text, at_least(before + prim::length(part), 0));
  const auto found = prim::position(prim::reverse(head), prim::reverse(part));
  return place_or_zero(found, before >= 0, prim::length(head) - prim::length(part) - found + 2);
}

Expr locate(const Call& call) {
  if (call.size() == 2) return prim::position(call[1], call[0]);
  if (call[2].integer() != nullptr && *call[2].integer() == 0)
    call.fail_at(2, Code::invalid_argument, "positions count from 1");
  return choose({{!is_below(call[2], 1), locate_forwards(call[0], call[1], at_least(call[2], 1))},
                 {is_below(call[2], 0), locate_backwards(call[0], call[1], bounded(call[2]))}});
}

Expr compare_strings(const Call& call) {
  return choose({{call[0] < call[1], -1}, {call[0] == call[1], 0}, {call[0] > call[1], 1}});
}

Expr sha2(const Call& call) {
  static constexpr auto hashes = std::to_array<std::pair<int, const Primitive*>>(
      {{224, &prim::sha224}, {256, &prim::sha256}, {384, &prim::sha384}, {512, &prim::sha512}});
  const auto* constant = call[1].integer();
  std::vector<Branch> branches;
  for (const auto& [bits, hash] : hashes) {
    if (constant != nullptr && *constant == bits) return (*hash)(call[0]);
    branches.push_back({call[1] == bits, (*hash)(call[0])});
  }
  if (constant != nullptr) call.fail_at(1, Code::invalid_argument, "the number of bits must be 224, 256, 384 or 512");
  return choose(branches);
}

}  // namespace

FunctionFamily string_functions() {
  return {
      "Strings",
      {
          {"concat", "any any*", "The arguments joined, as text; null if any is.",
           [](const Call& call) { return concat(as_texts(call)); }},
          {"concat_ws", "string any any*", "The others that are not null, as text, with the first between them.",
           [](const Call& call) { return prim::concat_with.of(as_texts(call)); }},
          {"length", "string", "The number of characters.", just<prim::length>},
          {"lower", "string", "In lower case.", just<prim::lower>},
          {"upper", "string", "In upper case.", just<prim::upper>},
          {"trim", "string", "Without spaces at either end. Tabs and line breaks stay.", just<prim::trim>},
          {"ltrim", "string", "Without spaces at the start.", just<prim::trim_left>},
          {"rtrim", "string", "Without spaces at the end.", just<prim::trim_right>},
          {"substring substr", "string integer integer?",
           "The characters at so many positions, or all, from a start. The first is at 1, and none is before that.",
           substring},
          {"left", "string integer", "The first so many characters; `''` for a negative count.", end_of<prim::left>},
          {"right", "string integer", "The last so many characters; `''` for a negative count.", end_of<prim::right>},
          {"position", "string string", "`position(t in s)`: where t first occurs in s, from 1; 0 if nowhere.",
           position},
          {"locate", "string string integer?",
           "Where the first occurs in the second, or 0, searching from a position; backwards from a negative one.",
           locate},
          {"reverse", "string", "The characters in the opposite order.", just<prim::reverse>},
          {"ascii", "string", "The code point of the first character; 0 for `''`.", just<prim::code_point>},
          {"strcmp", "string string", "-1, 0 or 1, as the first is below, equal to or above the second.",
           compare_strings},
          {"md5", "string", "The MD5 hash of the UTF-8 bytes, in lower-case hexadecimal.", just<prim::md5>},
          {"sha1", "string", "The SHA-1 hash of the UTF-8 bytes, in lower-case hexadecimal.", just<prim::sha1>},
          {"sha2", "string integer", "The SHA-2 hash with 224, 256, 384 or 512 bits, in lower-case hexadecimal.", sha2},
      }};
}

}  // namespace ppl2sql::analyze
