#pragma once

#include <cstddef>
#include <utility>

namespace ppl2sql {

/// Shared ownership of an immutable value within one thread. Unlike `std::shared_ptr`, copying it takes no atomic
/// operation, so it must never be kept in a static.
template <typename T>
class Counted {
 public:
  Counted() = default;
  explicit Counted(T&& value) : box_(new Box{1, std::move(value)}) {}
  Counted(const Counted& other) noexcept : box_(other.box_) {
    if (box_ != nullptr) ++box_->owners;
  }
  Counted(Counted&& other) noexcept : box_(std::exchange(other.box_, nullptr)) {}
  Counted& operator=(Counted other) noexcept {
    std::swap(box_, other.box_);
    return *this;
  }
  ~Counted() {
    if (box_ != nullptr && --box_->owners == 0) destroy(box_);
  }

  const T& operator*() const { return box_->value; }
  const T* operator->() const { return &box_->value; }
  /// Equal for copies, and null if there is no value.
  [[nodiscard]] const void* identity() const { return box_; }
  [[nodiscard]] bool is_shared() const { return box_->owners > 1; }

 private:
  struct Box {
    std::size_t owners;
    T value;
  };

  [[gnu::noinline]] static void destroy(Box* box) { delete box; }

  Box* box_ = nullptr;
};

}  // namespace ppl2sql
