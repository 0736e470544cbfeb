#pragma once

#include "Draft.h"
#include "base/Yaml.h"

namespace tenure::site {

/// Manifests as users give them to kubectl: files of one or more documents, or of a List.
class Manifests
{
public:
    /// `text` is the content of `file`, or why it could not be read.
    void add(const QString &file, const Result<QString> &text);

    /// What is wrong with their syntax and shape.
    const Problems &problems() const { return m_problems; }
    /// That, and all else that can be told of the Tenants without a cluster.
    Problems checkOffline() const;

    /// Adds their edits to a draft, or none of them if that gives errors.
    Problems draftInto(Draft &draft) const;
    /// Gives problems about these objects their file and line.
    void locate(Problems &problems) const;
    QStringList tenantNames() const;

private:
    struct Entry {
        QString name() const { return document.value["metadata"]["name"].toString(); }
        bool isTenant() const { return document.value["kind"] == "Tenant"; }

        QString file;
        YamlDocument document;
    };

    void addDocument(const QString &file, const YamlDocument &document);

    QList<Entry> m_entries;
    NameSet m_identities;
    Problems m_problems;
};

} // namespace tenure::site
