#pragma once

#include "Checks.h"

namespace tenure::landlord {

/// A place in a values file, which may hold nothing.
struct Spot {
    /// Neither missing nor null.
    bool isSet() const;
    /// "exec", or "domains[2]".
    QString name() const;

    YamlPath path;
    YamlEntry entry;                   ///< False if it is missing.
    const YamlNode *nearest = nullptr; ///< Where to point if it is missing.
};

/// A fix, under a label fit for a button.
struct Repair {
    QString label;
    std::function<Status(yamledit::Document &)> apply;
};

/// Walks a values file, reports values of the wrong shape by itself, and collects the findings.
class Inspection
{
public:
    Inspection(const Values &values, Target file) : m_document(values.document()), m_file(std::move(file)) {}

    Spot root() const { return {{}, {nullptr, m_document.root()}, m_document.root()}; }
    Spot at(const Spot &parent, const YamlKey &key) const;
    /// The keys that count. Those that are repeated are reported.
    QList<Spot> members(const Spot &mapping);
    QJsonValue value(const Spot &spot) const
    {
        return spot.entry ? m_document.tree().value(*spot.entry.value) : QJsonValue();
    }

    enum class OtherKeys {
        Expected, ///< Only those that look like a misspelling are reported.
        Ignored,  ///< By Kubernetes, so all are reported.
    };
    /// Whether there is a mapping, whose keys are then checked against those known.
    bool mapping(const Spot &spot, const QStringList &known, OtherKeys others = OtherKeys::Ignored);
    QList<Spot> list(const Spot &spot);
    /// Nothing if it is not set, or not text.
    std::optional<QString> text(const Spot &spot);
    std::optional<qint64> integer(const Spot &spot);
    /// `fallback` if it is not set; nothing if it is not one of the words.
    std::optional<QString> word(const Spot &spot, const QStringList &words, const char *code,
                                const std::optional<QString> &fallback);
    bool require(const Spot &spot);

    void error(const Spot &spot, const char *code, const QString &message, Repair repair = {});
    void warn(const Spot &spot, const char *code, const QString &message, Repair repair = {});
    /// The same spot, pointing at its key.
    static Spot keyOf(const Spot &spot) { return {spot.path, {nullptr, spot.entry.key}, spot.entry.key}; }
    static Repair changeTo(const Spot &spot, const QJsonValue &value);
    static Repair quoting(const Spot &spot);
    static Repair removal(const Spot &spot);

    const Findings &findings() const { return m_findings; }

private:
    yamledit::Document m_document;
    Target m_file;
    Findings m_findings;
};

void inspectTolerations(Inspection &inspection, const Spot &tolerations);
void inspectAffinity(Inspection &inspection, const Spot &affinity);

} // namespace tenure::landlord
