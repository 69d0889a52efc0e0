# Version recursiva y con colores. Se sortea con el dado quien empieza.
import random, sys
sys.setrecursionlimit(10000)

COLOR = {"Sol": "\033[93m", "Luna": "\033[96m"}
NORMAL = "\033[0m"

def sacar(n, ya):
    if n == 0:
        return ya
    p = random.randint(2, 50)
    return sacar(n, ya) if p in ya else sacar(n - 1, ya + [p])

def asignar_posicion_elementos():
    t = sacar(24, [])
    return [t[i:i + 8] for i in (0, 8, 16)]

def lanzar_dado():
    return random.randint(1, 6)

def generar_estado():
    return random.randint(-3, -1)

def mostrar_elemento(posicion, coleccion):
    for lista, dibujo in zip(coleccion, ["🗡 arma", "🍞 víveres", "💎 tesoro"]):
        if posicion in lista:
            print("  encuentra:", dibujo)

def recoger_elemento(estado, posicion, coleccion):
    if posicion in coleccion[abs(estado) - 1]:
        coleccion[abs(estado) - 1].remove(posicion)
        return abs(estado)
    return 0

def mostrar_mensaje(jugador):
    nombre, ruta, estado, cosas = jugador
    print("  posición: %d → %d   estado: %s" % (ruta[-2], ruta[-1], ["💪 fortaleza", "🍴 hambre", "🦸 súper-héroe"][-estado - 1]))

def calcular_riqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros

def jugar(actual, espera, coleccion):
    nombre, ruta, estado, (a, v, t) = actual
    d = lanzar_dado()
    print(COLOR[nombre] + "Turno de " + nombre + NORMAL, " dado:", "⚀⚁⚂⚃⚄⚅"[d - 1], d)
    p = ruta[-1] + d
    if p > 50:
        print("  se pasa, sigue en", ruta[-1])
        return jugar(espera, actual, coleccion)
    estado = generar_estado()
    limpia = p not in espera[1]
    if limpia:
        print("  avanza")
    elif t > 0:
        t -= 1
        print("  avanza a casilla visitada y suelta un tesoro")
    else:
        p = max(p - 10, 1)
        print("  casilla visitada, retrocede")
    ruta = ruta + [p]
    mostrar_mensaje((nombre, ruta, estado, (a, v, t)))
    if limpia:
        mostrar_elemento(p, coleccion)
        e = recoger_elemento(estado, p, coleccion)
        a, v, t = a + (e == 1), v + (e == 2), t + (e == 3)
        if e:
            print("  ¡lo recoge!")
    actual = (nombre, ruta, estado, (a, v, t))
    if p == 50:
        return actual, espera
    return jugar(espera, actual, coleccion)

nombres = ["Sol", "Luna"]
if lanzar_dado() % 2 == 0:
    nombres.reverse()
print("Por sorteo empieza", nombres[0], "\n")
final = jugar((nombres[0], [1], 0, (0, 0, 0)), (nombres[1], [1], 0, (0, 0, 0)), asignar_posicion_elementos())
podio = sorted([(calcular_riqueza(*j[3]), j[0]) for j in final], reverse=True)
print("\n🏁 Fin del corredor")
for riqueza, nombre in podio:
    print("Riqueza de", nombre + ":", riqueza)
if podio[0][0] == podio[1][0]:
    print("🤝 Empate")
else:
    print("🏆 Gana", podio[0][1])
