#pragma once

#include "Tenant.h"
#include "base/Edit.h"
#include "yamledit/YamlEdit.h"

namespace tenure::landlord {

/// A values file, read as Helm reads it. Cheap to copy, and safe on another thread.
class Values
{
public:
    static Result<Values> parse(const QString &text);
    explicit Values(yamledit::Document document) : m_document(std::move(document)) {}

    const yamledit::Document &document() const { return m_document; }
    Settings settings() const { return Settings::read(m_document.value()); }
    /// Sorted.
    QStringList names() const;
    bool has(const QString &name) const;
    Tenant tenant(const QString &name) const;
    QList<Tenant> tenants() const;
    /// Where the host prefix is written, or would be.
    YamlPath hostPrefixPath() const;
    /// The other tenants with which this one shares values through anchors.
    QStringList sharingWith(const QString &name) const;

private:
    yamledit::Document m_document;
};

YamlPath tenantPath(const QString &name);
/// The text of a new values file.
QString emptyValuesText();
/// The file as the target of edits.
Target fileTarget(const QString &path);
bool isFileTarget(const Target &target);

/// Why no tenant can have this name; empty if one can.
QString whyBadName(const QString &name);

/// Removes a value, and then the mappings and lists above it that are left empty, up to the tenant or the
/// nearest list item.
Status removeAndPrune(yamledit::Document &document, YamlPath path);

} // namespace tenure::landlord
