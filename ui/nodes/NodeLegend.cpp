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
    const auto entry = [](const QString &mark, const QString &label, const QString &count = {}) {
        return QString("<nobr>%1 %2 <span style='color:%3'>%4</span></nobr>")
            .arg(mark, label.toHtmlEscaped().replace(u'-', QChar(0x2011)), mutedTextColor().name(), count);
    };
    const auto swatch = [](const NodeColoring::Category &category) {
        return QString("<span style='background:%1;color:%2'>&nbsp;%3&nbsp;</span>")
            .arg(category.color.name(), category.markColor().name(),
                 category.letter.isEmpty() ? "&ensp;" : category.letter);
    };
    QList<NodeColoring::Category> categories = coloring.categories;
    std::ranges::stable_sort(categories, std::greater(), &NodeColoring::Category::count);
    QStringList entries;
    for (const NodeColoring::Category &category : categories.mid(0, mostEntries))
        entries.append(entry(swatch(category), category.label, QString::number(category.count)));
    if (categories.size() > mostEntries)
        entries.append(Tr::tr("and %n more", nullptr, int(categories.size()) - mostEntries));
    entries << entry("╱", Tr::tr("Flagged")) << entry("–", Tr::tr("Off")) << entry("□", Tr::tr("Empty slot"))
            << entry("●", Tr::tr("Edited"));
    setText(entries.join("&nbsp;&nbsp;&nbsp; "));
}

} // namespace tenure::ui
