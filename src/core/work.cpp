#include "core/work.h"

#include <cstdint>
#include <utility>

#include "core/error.h"

namespace ppl2sql {
namespace {

thread_local std::size_t work_left = SIZE_MAX;

}  // namespace

WorkLimit::WorkLimit(std::size_t most) : enclosing_(std::exchange(work_left, most)) {}

WorkLimit::~WorkLimit() { work_left = enclosing_; }

void count_work(std::size_t units) {
  if (units > work_left) {
    work_left = 0;
    fail(Code::limit, {}, "the query would take more work to translate than the limit allows",
         "keep fewer columns with fields, or use fewer commands");
  }
  work_left -= units;
}

}  // namespace ppl2sql
