#pragma once

#include <cstddef>

// Commands times columns, or calls times their expansions, can multiply where no single limit is passed. So whatever
// builds or searches something as large as its input counts that as work. A unit is about a byte of memory, or a
// nanosecond.
namespace ppl2sql {

/// While it lives, this thread may do so much work.
class WorkLimit {
 public:
  explicit WorkLimit(std::size_t most);
  ~WorkLimit();
  WorkLimit(const WorkLimit&) = delete;
  WorkLimit& operator=(const WorkLimit&) = delete;

 private:
  /// What was left of an enclosing translation, whose catalog may have started this one.
  std::size_t enclosing_;
};

/// Refuses the query once its limit is passed.
void count_work(std::size_t units);

}  // namespace ppl2sql
