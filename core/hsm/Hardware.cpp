#include "Hardware.h"

#include "base/Tr.h"

#include <QRegularExpression>

namespace tenure::hsm {
namespace {

QString countedText(int count, const QString &model)
{
    return count == 0 ? QString() : QString("%1 × %2").arg(QString::number(count), model);
}

/// The entry of the node that an item is, or that it is a part of, as x1c0s0b0n0p1 is.
Hardware *entryOf(JsonView item, Inventory &inventory)
{
    const std::string_view id = item["ID"].bytes();
    const auto place = Xname::parse(QString::fromUtf8(QByteArrayView(id.substr(0, id.find_first_of("pa")))));
    return place ? &inventory[*place] : nullptr;
}

} // namespace

QString Hardware::processorText() const
{
    static const QRegularExpression filler(R"(\((R|TM)\)| \d+-Core| Processor| CPU| @.*)");
    return countedText(sockets, QString(processor.text()).remove(filler));
}

QString Hardware::acceleratorText() const
{
    return countedText(accelerators, accelerator);
}

QString Hardware::memoryText() const
{
    return memoryGiB == 0 ? QString() : Tr::tr("%1 GiB").arg(memoryGiB);
}

QString Hardware::kindText(const QString &architecture) const
{
    if (sockets == 0)
        return Tr::tr("No inventory");
    QStringList parts{architecture, Tr::tr("%n core(s)", nullptr, sockets * coresPerSocket), memoryText(),
                      acceleratorText()};
    parts.removeAll(QString());
    return parts.join(" · ");
}

void addNodeSummary(JsonView node, Inventory &inventory)
{
    const JsonView info = node["NodeLocationInfo"];
    if (Hardware *hardware = entryOf(node, inventory)) {
        hardware->processor = Word(info["ProcessorSummary"]["Model"]);
        hardware->sockets = int(info["ProcessorSummary"]["Count"].integer());
        hardware->memoryGiB = int(info["MemorySummary"]["TotalSystemMemoryGiB"].integer());
    }
}

void addProcessor(JsonView part, Inventory &inventory)
{
    const JsonView info = part["PopulatedFRU"]["ProcessorFRUInfo"];
    if (Hardware *hardware = info.exists() ? entryOf(part, inventory) : nullptr) {
        hardware->coresPerSocket = int(info["TotalCores"].integer());
        hardware->threadsPerSocket = int(info["TotalThreads"].integer());
    }
}

void addAccelerator(JsonView part, Inventory &inventory)
{
    const JsonView info = part["PopulatedFRU"]["NodeAccelFRUInfo"];
    if (Hardware *hardware = info.exists() ? entryOf(part, inventory) : nullptr) {
        hardware->accelerator = Word(info["Model"]);
        ++hardware->accelerators;
    }
}

void addWholeNode(JsonView node, Inventory &inventory)
{
    addNodeSummary(node, inventory);
    for (const JsonView &part : node["Processors"].items())
        addProcessor(part, inventory);
    for (const JsonView &part : node["NodeAccels"].items())
        addAccelerator(part, inventory);
}

} // namespace tenure::hsm
