#include "LocalFile.h"

#include "base/Merge.h"
#include "base/TextFile.h"
#include "base/Tr.h"

#include <QDir>
#include <QFileInfo>

namespace tenure::change {
namespace {

constexpr auto fileStepKind = "file.save";
constexpr QStringView localFileSuffix = u"-local-file";

Result<QJsonValue> readLocalFile(const QString &path, ByteOrderMark mark)
{
    if (!QFileInfo::exists(path))
        return QJsonValue();
    const auto text = readTextFile(path, usualTextLimit, mark);
    if (!text)
        return text.error();
    return QJsonValue(*text);
}

/// With the argument "markIsText", a byte order mark is edited like any other character.
ByteOrderMark markIn(const Context &context)
{
    return context.arguments["markIsText"].toBool() ? ByteOrderMark::Keep : ByteOrderMark::Drop;
}

struct FileMerge {
    QJsonValue onDisk;
    QJsonValue merged;
};

Result<FileMerge> mergeWithDisk(const Context &context)
{
    const auto onDisk = readLocalFile(context.text("path"), markIn(context));
    if (!onDisk)
        return onDisk.error();
    const auto merged = mergeThreeWays(context.arguments["before"], context.arguments["after"], *onDisk);
    if (!merged) {
        return Error(Error::Kind::Conflict,
                     Tr::tr("%1 has changed on disk, in the lines that you edited.").arg(context.text("path")),
                     Tr::tr("Review the change again."));
    }
    return FileMerge{*onDisk, *merged};
}

Task<Result<Observation>> observeFile(Context &context)
{
    if (context.performed)
        co_return Observation::done();
    const auto file = mergeWithDisk(context);
    if (!file)
        co_return file.error();
    if (file->merged == file->onDisk)
        co_return Observation::done();
    co_return Observation::toDo();
}

Status saveMerged(const Context &context)
{
    const auto merge = mergeWithDisk(context);
    if (!merge)
        return merge.error();
    QFile file(context.text("path"));
    if (merge->merged.isNull()) {
        if (file.remove())
            return Ok();
        return Error(Error::Kind::Refused,
                     Tr::tr("%1 cannot be deleted: %2.").arg(file.fileName(), file.errorString()));
    }
    const bool marked =
        markIn(context) == ByteOrderMark::Drop && file.open(QIODevice::ReadOnly) && file.read(3) == "\xEF\xBB\xBF";
    const QString text = merge->merged.toString();
    const Status written = writeTextFile(file.fileName(), marked ? QChar(QChar::ByteOrderMark) + text : text);
    // The old file is still whole, so nothing has changed.
    return written ? written : Error(Error::Kind::Refused, written.error().summary);
}

Task<Status> saveFile(Context &context)
{
    co_return saveMerged(context);
}

} // namespace

Target localFileTarget(const QString &system, const QString &path)
{
    return {system + localFileSuffix.toString(), QDir::cleanPath(QFileInfo(path).absoluteFilePath()), {}};
}

bool isLocalFile(const Target &target)
{
    return target.kind.endsWith(localFileSuffix);
}

Step saveFileStep(const Edit &edit)
{
    const QString &path = edit.target.name;
    return {.kind = fileStepKind,
            .arguments = {{"path", path}, {"before", edit.before}, {"after", edit.after}},
            .sentence = (edit.after.isNull() ? Tr::tr("Delete %1") : Tr::tr("Save %1")).arg(path),
            .diffs = {{QFileInfo(path).fileName(), edit.before.toString(), edit.after.toString()}}};
}

void registerFileStep(Runner &runner)
{
    runner.setHandler(fileStepKind, {.observe = observeFile, .perform = saveFile});
}

LocalFileStore::LocalFileStore()
{
    // Editors and git write a file in several steps.
    m_settle.setSingleShot(true);
    m_settle.setInterval(std::chrono::milliseconds(100));
    m_settle.callOnTimeout(this, &LocalFileStore::refresh);
}

Status LocalFileStore::open(const QString &path)
{
    const auto value = readLocalFile(path, ByteOrderMark::Keep);
    if (!value)
        return value.error();
    if (!m_watcher) {
        m_watcher.emplace();
        connect(&*m_watcher, &QFileSystemWatcher::fileChanged, &m_settle, qOverload<>(&QTimer::start));
        connect(&*m_watcher, &QFileSystemWatcher::directoryChanged, &m_settle, qOverload<>(&QTimer::start));
    }
    // A file that is replaced drops out of the watch; its folder tells of that.
    m_watcher->addPaths({path, QFileInfo(path).absolutePath()});
    if (!m_files.contains(path) || m_files.value(path) != *value) {
        m_files.insert(path, *value);
        emit changed();
    }
    return Ok();
}

void LocalFileStore::refresh()
{
    const QStringList paths = m_files.keys();
    for (const QString &path : paths)
        static_cast<void>(open(path));
}

} // namespace tenure::change
