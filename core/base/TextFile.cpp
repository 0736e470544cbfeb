#include "TextFile.h"

#include "Tr.h"

#include <QFile>
#include <QLocale>
#include <QSaveFile>
#include <QStringDecoder>

namespace tenure {
namespace {

Result<QString> readText(QFile &file, const QString &path, qint64 maxBytes, ByteOrderMark mark)
{
    if (!file.isOpen() && !file.open(QIODevice::ReadOnly))
        return Error(Error::Kind::Invalid, Tr::tr("%1 cannot be read: %2.").arg(path, file.errorString()));
    const QByteArray bytes = file.read(maxBytes + 1);
    if (bytes.size() > maxBytes) {
        return Error(Error::Kind::Invalid,
                     Tr::tr("%1 is larger than the limit of %2.").arg(path, QLocale().formattedDataSize(maxBytes, 0)));
    }
    QStringDecoder::Flags flags = QStringDecoder::Flag::Stateless;
    flags.setFlag(QStringDecoder::Flag::ConvertInitialBom, mark == ByteOrderMark::Keep);
    QStringDecoder decode(QStringDecoder::Utf8, flags);
    const QString text = decode(bytes);
    if (decode.hasError() || text.contains(QChar::Null))
        return Error(Error::Kind::Invalid, Tr::tr("%1 is not UTF-8 text.").arg(path), Tr::tr("Save it as UTF-8."));
    return text;
}

} // namespace

Result<QString> readTextFile(const QString &path, qint64 maxBytes, ByteOrderMark mark)
{
    QFile file(path);
    return readText(file, path, maxBytes, mark);
}

Result<QString> readStandardInput()
{
    QFile input;
    if (!input.open(0, QIODevice::ReadOnly))
        return Error(Error::Kind::Invalid, Tr::tr("%1 cannot be read: %2.").arg("stdin", input.errorString()));
    return readText(input, "stdin", usualTextLimit, ByteOrderMark::Drop);
}

Status writeTextFile(const QString &path, const QString &text)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(text.toUtf8()) < 0 || !file.commit())
        return Error(Error::Kind::Failed, Tr::tr("%1 cannot be written: %2.").arg(path, file.errorString()));
    return Ok();
}

} // namespace tenure
