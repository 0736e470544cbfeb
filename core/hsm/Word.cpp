#include "Word.h"

#include <map>
#include <mutex>

namespace tenure::hsm {
namespace {

const QString *noText()
{
    static const QString none;
    return &none;
}

const QString *keptText(QByteArrayView bytes)
{
    static std::mutex mutex;
    // Never destroyed, since pool threads may outlive main().
    static auto *const texts = new std::map<QByteArray, QString, std::less<>>;
    const std::scoped_lock lock(mutex);
    auto known = texts->find(bytes);
    if (known == texts->end())
        known = texts->emplace(bytes.toByteArray(), QString::fromUtf8(bytes)).first;
    return &known->second;
}

} // namespace

Word::Word() : m_text(noText()) {}

Word::Word(JsonView value) : Word()
{
    if (const QByteArrayView bytes = QByteArrayView(value.bytes()).trimmed(); !bytes.isEmpty())
        m_text = keptText(bytes);
}

} // namespace tenure::hsm
