#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "plan/expr.h"
#include "sql/spelling.h"

// What a dialect supplies.
namespace ppl2sql::sql {

/// One way to write a primitive: as text (see `Spelling`), or as other primitives.
struct Rule {
  using Condition = bool (*)(const Expr& call);
  /// An empty result passes the call on to the next rule.
  using Rewrite = Expr (*)(const Expr& call);

  Rule(const Primitive& of, const char* spelling, Condition only = nullptr)
      : primitive(&of), text(spelling), when(only) {}
  Rule(const Primitive& of, Rewrite as, Condition only = nullptr) : primitive(&of), rewrite(as), when(only) {}

  const Primitive* primitive;
  const char* text = nullptr;
  Rewrite rewrite = nullptr;
  Condition when;
};
using Rules = std::vector<Rule>;

/// As a rule's text: the dialect cannot say this, whatever later rules offer.
inline constexpr const char* refused = "";

// Marks that lowering puts on expressions, for rules to look at.
/// (measure): its aggregates are about to get a window's clauses.
inline constexpr Primitive windowed{"window", Returns::first};
/// (column): as its table holds it. Only under `Target::converts_stored`.
inline constexpr Primitive stored{"reading a column", Returns::first, trait::total};

/// A dialect's rules. For each call, the first that applies is used; with none, the query is refused.
class RuleBook {
 public:
  struct Entry {
    Rule rule;
    std::optional<Spelling> spelling;
  };

  RuleBook(std::initializer_list<Rules> chapters);
  [[nodiscard]] const std::vector<Entry>& find(const Primitive& primitive) const;

 private:
  std::unordered_map<const Primitive*, std::vector<Entry>> entries_;
};

struct Target {
  enum class Limits : std::uint8_t { limit_offset, offset_fetch };
  enum class Unnests : std::uint8_t {
    with_ordinality,  ///< `CROSS JOIN UNNEST(a) WITH ORDINALITY`
    lateral_view,     ///< `LATERAL VIEW posexplode(a)`
    select_list,      ///< `unnest(a), generate_subscripts(a, 1)`
  };
  /// What keeps the engine from pasting a column's expression into its readers.
  enum class Fence : std::uint8_t { offset, unnest, needless };
  /// What the engine needs before a step that has a subquery or an outer column. shield.cpp says why.
  enum class Shield : std::uint8_t { none, fence, copied_columns };

  /// The correlated subqueries that the engine runs.
  enum class Correlation : std::uint8_t {
    any,
    joinable,    ///< Those that it can turn into joins.
    unfiltered,  ///< Of those, the ones that do not filter an aggregate of all their rows.
  };

  std::string_view name;
  RuleBook rules;

  char identifier_quote = '"';
  /// Otherwise only those that need it.
  bool quotes_all_names = false;
  /// In bytes, for the names that we choose.
  std::size_t longest_name = 255;
  Limits limits = Limits::limit_offset;
  Unnests unnests = Unnests::with_ordinality;
  Fence fence = Fence::offset;
  Shield shield = Shield::none;
  /// If not 0, of so many grouped or shared CTEs in a chain, each of which doubles the planning, one is MATERIALIZED.
  int doublings_per_plan = 0;
  /// Whether the engine may move a filter below a LIMIT, unless that is in a MATERIALIZED CTE.
  bool filters_below_limits = false;
  /// Whether the engine computes a CTE once, however often it is read.
  bool materializes_shared_ctes = false;
  Correlation correlation = Correlation::any;
  /// Whether COUNT(DISTINCT) of a constant counts every row, if there is another aggregate beside it.
  bool miscounts_constants = false;
  /// Whether a FULL JOIN must have an equality between its sides.
  bool full_join_needs_equality = false;
  /// Whether GROUP BY and PARTITION BY take only columns.
  bool groups_only_by_columns = false;
  /// Whether a `*` beside other items must name its table.
  bool qualifies_star = false;
  /// The word that takes columns out of a `*`; empty if there is none.
  std::string_view star_except;
  /// For an engine that computes a sort's input twice to spread it evenly: the hint that sorts it in one place instead.
  std::string_view gather_hint;
  /// What stands before and after a lambda's parameters. With no `lambda_arrow`, a lambda is just its body.
  std::string_view lambda_keyword;
  std::string_view lambda_arrow;

  /// Empty for a type that the dialect cannot name.
  std::string (*type_name)(const Type& type, const Target& target) = nullptr;
  /// The text of a literal that is not null; empty to write it as the standard does.
  std::string (*literal)(const Expr& literal) = nullptr;
  /// Whether tables hold values of the type in another form than the rules work on. Their columns are then `stored`.
  bool (*converts_stored)(const Type& type) = nullptr;
  /// Whether the engine, finding no table of this name, may read a file instead.
  bool (*names_file)(const std::vector<std::string>& table) = nullptr;
  /// A Java pattern in the dialect's flavour, for a search: its matches may take in what a lookaround only looks at.
  Expr (*regex)(const Expr& pattern) = nullptr;
};

/// Refuses the query: the target cannot express `what`.
[[noreturn]] void refuse(const Target& target, std::string_view what);

/// Appends a name, quoted if it needs to be.
void append_identifier(std::string& out, std::string_view name, const Target& target);
std::string identifier(std::string_view name, const Target& target);

/// A string as the standard writes it.
std::string standard_string(std::string_view text);

/// Refuses a type that the target cannot name.
std::string type_name(const Type& type, const Target& target);
/// The types of a nested type's members, with commas between. In a struct, each follows its name and the separator.
std::string member_types(const Type& type, std::string_view separator, const Target& target);

}  // namespace ppl2sql::sql
