# ⚽ Acumula-tesoros narrado como partido de la radio
import random
import time

ICONO = {1: "🗡️ armas", 2: "🍞 víveres", 3: "💎 tesoros"}
FORMA = {-1: "💪 fortaleza", -2: "🤤 hambre", -3: "🦸 súper-héroe"}


class Equipo:
    def __init__(self, color):
        self.color = color
        self.metro = 1
        self.estado = generarEstado()
        self.botin = []
        self.pisadas = []


def asignarPosicionElementos():
    s = random.sample(range(2, 51), 24)
    return [s[0::3], s[1::3], s[2::3]]


def LanzarDado():
    return int(random.random() * 6) + 1


def generarEstado():
    return -random.randint(1, 3)


def mostrarElemento(posicion, coleccion):
    for n, lista in enumerate(coleccion, 1):
        if posicion in lista:
            print("   👀 ¡Ojo que ahí hay", ICONO[n] + "!")
            return
    print("   👀 Cancha pelada")


def recogerElemento(estado, posicion, coleccion):
    for n, lista in enumerate(coleccion, 1):
        if posicion in lista and (estado == -n or -1):
            lista.remove(posicion)
            return n
    return 0


def mostrarMensaje(jugador):
    print("   📍", jugador.color, "en el metro", jugador.metro, "|", FORMA[jugador.estado])


def calcularRiqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + viveres * 0.5 + tesoros


equipos = [Equipo("ROJO"), Equipo("AZUL")]
premios = asignarPosicionElementos()
input("🎙️ ¡Buenas tardes, afición! Enter para el pitazo inicial...")
jugada = 0
while all(e.metro != 50 for e in equipos):
    e, rival = equipos[jugada % 2], equipos[(jugada + 1) % 2]
    jugada += 1
    dado = LanzarDado()
    print(f"🎙️ La tiene {e.color}... tira... 🎲 {dado}")
    if e.metro + dado > 50:
        print("   🚩 ¡Fuera de juego! Se queda donde estaba")
    else:
        e.metro += dado
        e.estado = generarEstado()
        print("   ⏩ ¡Avanza, señores!")
        if e.metro not in rival.pisadas:
            e.pisadas.append(e.metro)
            mostrarElemento(e.metro, premios)
            premio = recogerElemento(e.estado, e.metro, premios)
            if premio:
                e.botin.append(premio)
                print("   🙌 ¡Se lleva", ICONO[premio] + "!")
        elif 3 in e.botin:
            e.botin.remove(3)
            print("   🟨 Zona rival: paga la multa con un tesoro")
        else:
            e.metro = max(e.metro - 10, 1)
            print("   ⏪ ¡Zona rival! Retrocede")
    mostrarMensaje(e)
    time.sleep(0.01)

print("\n🏁 ¡FINAL DEL PARTIDO! Marcador de riqueza:")
x, y = [calcularRiqueza(e.botin.count(1), e.botin.count(2), e.botin.count(3)) for e in equipos]
print(f"   ROJO {x} - {y} AZUL")
print("🤝 Empate" if x == y else "🏆 Campeón: " + ("ROJO" if x > y else "AZUL"))
