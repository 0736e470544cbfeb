#pragma once

#include "site/Draft.h"
#include "support/Sandbox.h"

namespace tenure::test {

/// How long a test waits for a condition, in milliseconds.
constexpr int longEnough = 45'000;

/// The sandbox's kubeconfig and gateway.
site::ConnectOptions optionsOf(const Sandbox &sandbox);

/// A live Site and its Draft, with the first answers in.
struct SandboxSite {
    explicit SandboxSite(const site::Connection &connection);
    explicit SandboxSite(const site::ConnectOptions &options) : SandboxSite(*site::Connection::resolve(options)) {}

    const site::Snapshot *operator->() const { return &site.snapshot(); }
    change::Plan plan();
    /// Plans and runs the draft. Gives the problems and the error, or nothing if it is verified.
    QString apply();

    site::Site site;
    site::Draft draft;
};

} // namespace tenure::test
