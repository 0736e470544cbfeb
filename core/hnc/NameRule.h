#pragma once

#include "kube/Client.h"

#include <QRegularExpression>

namespace tenure::hnc {

/// The namespace names that the site's HNC manages.
class NameRule
{
public:
    /// Allows every name.
    NameRule() = default;
    explicit NameRule(const QString &pattern);

    bool allows(const QString &name) const;
    /// What a tenant's name must start with: the chart's validTenantNamePrefix. May be empty.
    QString prefix() const { return m_prefix; }

private:
    std::optional<QRegularExpression> m_pattern;
    QString m_prefix;
};

/// Reads the rule from the HNC manager's arguments; failing that, from the refusal of a dry run.
Task<Result<NameRule>> discoverNameRule(kube::Client &client);

} // namespace tenure::hnc
