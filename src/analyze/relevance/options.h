#pragma once

#include <span>

#include "analyze/relevance/text_query.h"
#include "analyze/settings.h"

namespace ppl2sql::analyze::relevance {

/// The options of a relevance call, all checked. Those that only change scores are not kept.
class MatchOptions {
 public:
  /// `arguments` are those after the query; `known` is as for `Settings`.
  MatchOptions(const ast::Expr& call, std::span<const ast::Expr> arguments, std::string_view known);
  MatchOptions(const MatchOptions&) = delete;
  MatchOptions& operator=(const MatchOptions&) = delete;

  [[nodiscard]] bool has(std::string_view name) const { return settings_.find(name) != nullptr; }
  /// Refuses the option, if it was given.
  void refuse(std::string_view name, std::string_view reason) const;

  /// The edits that `fuzziness` allows in a word. Without that option, those of `AUTO`.
  [[nodiscard]] int edits(std::string_view word) const;
  /// How many of so many optional clauses must hold.
  [[nodiscard]] std::int64_t least_of(std::size_t optional) const;

  Occurs blank = Occurs::should;
  /// What `type` makes of unquoted text.
  TextQuery::Form form = TextQuery::Form::words;
  bool crosses_fields = false;
  int slop = 0;
  std::size_t exact_prefix = 0;
  bool swaps = true;
  bool empty_matches_all = false;
  bool analyzes_prefixes = false;
  bool allows_leading_wildcard = true;
  bool is_literal = false;
  std::optional<bool> lenient;
  std::string flags = "all";
  /// Microseconds east of UTC, if `time_zone` is such an offset.
  std::optional<std::int64_t> offset;

 private:
  struct Quota {
    /// It holds for more clauses than this.
    std::int64_t above = 0;
    /// If negative, how many may be missing.
    std::int64_t count = 0;
    bool is_percent = false;
  };

  [[noreturn]] void reject(std::string_view name, std::string_view expected) const;
  [[nodiscard]] std::string lowered(std::string_view name) const;
  [[nodiscard]] int count(std::string_view name) const;
  void check_the_rest() const;
  void read_type();
  void read_fuzziness();
  void read_quotas();
  void read_flags();
  void read_time_zone();

  ast::Command command_;
  Settings settings_;
  /// The least lengths of a word for one edit, and for two.
  std::size_t one_edit_ = 3;
  std::size_t two_edits_ = 6;
  std::vector<Quota> quotas_;
};

}  // namespace ppl2sql::analyze::relevance
