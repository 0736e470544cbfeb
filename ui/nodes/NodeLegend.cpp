#include "NodeLegend.h"

#include "base/Tr.h"
#include "ui/widgets/Theme.h"

namespace tenure::ui {

NodeLegend::NodeLegend()
{
    setAccessibleName(Tr::tr("Legend"));
    setTextFormat(Qt::RichText);
    setWordWrap(true);
    setFont(scaledFont(0.92));
}

void NodeLegend::describe(const NodeColoring &coloring)
{
    constexpr int mostEntries = 12;
    const auto entry = [](const QString &mark, const QColor &color, const QString &label, const QString &count) {
        return QString("<nobr><span style='color:%1'>%2</span> %3 <span style='color:%4'>%5</span></nobr>")
            .arg(color.name(), mark, label.toHtmlEscaped().replace(u'-', QChar(0x2011)), mutedTextColor().name(),
                 count);
    };
    QList<NodeColoring::Category> categories = coloring.categories;
    std::ranges::stable_sort(categories, std::greater(), &NodeColoring::Category::count);
    QStringList entries;
    for (const NodeColoring::Category &category : categories.mid(0, mostEntries))
        entries.append(entry("■", category.color, category.label, QString::number(category.count)));
    if (categories.size() > mostEntries)
        entries.append(Tr::tr("and %n more", nullptr, int(categories.size()) - mostEntries));
    const QColor ink = palette().color(QPalette::Text);
    entries << entry("╱", ink, Tr::tr("Flagged"), {}) << entry("–", ink, Tr::tr("Off"), {})
            << entry("□", ink, Tr::tr("Empty slot"), {}) << entry("●", ink, Tr::tr("Edited"), {});
    setText(entries.join("&nbsp;&nbsp;&nbsp; "));
}

} // namespace tenure::ui
