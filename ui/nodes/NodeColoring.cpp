#include "NodeColoring.h"

#include "base/Tr.h"
#include "ui/widgets/Theme.h"

#include <QPalette>

namespace tenure::ui {
namespace {

QColor greyOf(qreal depth)
{
    return blend(QPalette().color(QPalette::Base), QPalette().color(QPalette::Text), depth);
}

/// The first of `wishes` that no category has yet; past 26 categories, letters repeat.
QString unusedLetter(const QString &wishes, QSet<QChar> &used)
{
    for (const QChar letter : wishes.toUpper() + "ABCDEFGHIJKLMNOPQRSTUVWXYZ") {
        if (letter.isLetter() && !used.contains(letter))
            return *used.insert(letter);
    }
    return wishes.left(1).toUpper();
}

// In these, a category's letter is still the word to take one from.

NodeColoring::Category byTenant(const NodeRow &row)
{
    if (!row.standing->tenant.isEmpty())
        return {row.standing->tenant, tenantColor(row.standing->tenant), row.standing->tenant.section(u'-', -1)};
    if (!row.standing->obstacle.isEmpty())
        return {Tr::tr("Unavailable"), greyOf(0.7), "X"};
    if (!row.standing->slurmCluster.isEmpty() && !row.isEdited())
        return {Tr::tr("Slurm %1").arg(row.standing->slurmCluster), greyOf(0.45), "S"};
    return {row.standing->isOwnerKnown ? Tr::tr("Free") : Tr::tr("Owner unknown"), greyOf(0.16)};
}

NodeColoring::Category byState(const NodeRow &row)
{
    const hsm::Node &node = *row.node;
    if (node.flag != u"OK")
        return {node.flag, toneColor(node.flag == u"Alert" ? Tone::Bad : Tone::Warning), node.flag};
    if (node.isOff())
        return {node.state, greyOf(node.isEmptySlot() ? 0.16 : 0.45)};
    return {node.state, blend(toneColor(node.state == u"Ready" ? Tone::Good : Tone::Busy), greyOf(0), 0.25),
            node.state == u"Ready" ? QString() : node.state.text()};
}

NodeColoring::Category byHardware(const NodeRow &row, qsizetype kindsSoFar)
{
    return {row.standing->hardware.kindText(row.node->architecture),
            row.standing->hardware.sockets == 0 ? greyOf(0.16)
                                                : QColor::fromHsl(int(205 + kindsSoFar * 137) % 360, 120, 140),
            "A"};
}

} // namespace

NodeColoring::NodeColoring(const QList<NodeRow> &rows, By by) : categoryOf(rows.size())
{
    QHash<QString, int> byLabel;
    QSet<QChar> letters;
    for (qsizetype i = 0; i < rows.size(); ++i) {
        const NodeRow &row = rows[i];
        if (i > 0 && row.standing == rows[i - 1].standing) {
            categoryOf[i] = categoryOf[i - 1];
        } else {
            Category category = by == By::Tenant ? byTenant(row) : byState(row);
            if (by == By::Hardware)
                category = byHardware(row, categories.size());
            if (!byLabel.contains(category.label)) {
                byLabel.insert(category.label, int(categories.size()));
                if (!category.letter.isEmpty())
                    category.letter = unusedLetter(category.letter, letters);
                categories.append(category);
            }
            categoryOf[i] = byLabel[category.label];
        }
        ++categories[categoryOf[i]].count;
    }
}

} // namespace tenure::ui
