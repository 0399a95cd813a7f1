#pragma once

#include <antlr4-runtime.h>

#include <memory>
#include <vector>

// ANTLR shares what it learns while predicting among all threads, under locks, and keeps it for ever. Here each thread
// has its own.
namespace ppl2sql::syntax {

/// A recognizer's network, and what prediction has learnt of it.
class Automaton {
 public:
  /// The locks are in the network, so only one thread `borrows` the recognizer's; that saves it reading a copy.
  Automaton(const antlr4::Recognizer& recognizer, bool borrows)
      : copy_(borrows ? nullptr : antlr4::atn::ATNDeserializer().deserialize(recognizer.getSerializedATN())),
        network(borrows ? recognizer.getATN() : *copy_) {
    decisions.reserve(network.getNumberOfDecisions());
    for (size_t i = 0; i < network.getNumberOfDecisions(); ++i) decisions.emplace_back(network.getDecisionState(i), i);
  }

  [[nodiscard]] size_t learnt_states() const {
    size_t count = 0;
    for (const auto& decision : decisions) count += decision.states.size();
    return count;
  }

 private:
  std::unique_ptr<antlr4::atn::ATN> copy_;

 public:
  const antlr4::atn::ATN& network;
  std::vector<antlr4::dfa::DFA> decisions;
  antlr4::atn::PredictionContextCache contexts;
};

/// Follows known edges without the lock that ANTLR takes for each character or token.
template <typename Simulator>
class Unshared final : public Simulator {
 public:
  template <typename Recognizer>
  Unshared(Recognizer& recognizer, Automaton& automaton)
      : Simulator(&recognizer, automaton.network, automaton.decisions, automaton.contexts) {}

  antlr4::dfa::DFAState* getExistingTargetState(antlr4::dfa::DFAState* from, size_t symbol) override {
    const auto edge = from->edges.find(symbol);
    return edge == from->edges.end() ? nullptr : edge->second;
  }
};

}  // namespace ppl2sql::syntax
