#pragma once

#include <QJsonValue>
#include <QRandomGenerator>
#include <QStringList>

namespace tenure::test {

/// Writes YAML in all the manners that people do, and makes values that are awkward to write.
class RandomYaml
{
public:
    explicit RandomYaml(quint32 seed) : m_random(seed) {}

    int below(qsizetype bound) { return int(m_random.bounded(int(bound))); }
    bool oneIn(int chances) { return below(chances) == 0; }

    QString document(bool withAliases);
    QJsonValue value(int depth = 2);
    QString freshKey() { return "k" + QString::number(++m_counter); }

private:
    QString pick(const QStringList &choices) { return choices[below(choices.size())]; }
    QString comment();
    QString flow(int depth, const QString &margin);
    QString block(bool isList, int column, int depth);
    QString afterIndicator(bool isItem, int column, int depth);

    QRandomGenerator m_random;
    int m_counter = 0;
    bool m_withAliases = false;
    QStringList m_anchors;
    QStringList m_mappingAnchors;
};

} // namespace tenure::test
