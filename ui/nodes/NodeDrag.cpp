#include "NodeDrag.h"

#include "base/Tr.h"
#include "ui/widgets/Badge.h"

#include <QDrag>
#include <QMimeData>

namespace tenure::ui {
namespace {

constexpr auto nodesMimeType = "application/x-tenure-nodes";

} // namespace

QMimeData *nodeMimeData(const QStringList &xnames)
{
    auto *data = new QMimeData;
    data->setText(xnames.join(u','));
    data->setData(nodesMimeType, data->text().toLatin1());
    return data;
}

QStringList nodesIn(const QMimeData *data)
{
    return QString::fromLatin1(data->data(nodesMimeType)).split(u',', Qt::SkipEmptyParts);
}

void dragNodes(QWidget *source, const QStringList &xnames)
{
    Badge label;
    label.setStatus(Tone::Edited, Tr::tr("%n node(s)", nullptr, int(xnames.size())));
    label.adjustSize();
    auto *drag = new QDrag(source);
    drag->setMimeData(nodeMimeData(xnames));
    drag->setPixmap(label.grab());
    drag->exec(Qt::CopyAction);
}

} // namespace tenure::ui
