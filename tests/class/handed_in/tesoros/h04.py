import random
import time

def asignarPosicionElementos():
    s = random.sample(range(2, 51), 24)
    return s[:8], s[8:16], s[16:]

def LanzarDado():
    return random.randrange(6) + 1

def generarEstado():
    return random.choice(["fortaleza", "hambre", "súper-héroe"])

def mostrarElemento(posicion, coleccion):
    for lista, texto in zip(coleccion, ("un arma", "víveres", "un tesoro")):
        if posicion in lista:
            print("Ves", texto, "en el suelo.")
            return
    print("El suelo está vacío.")

def recogerElemento(estado, posicion, coleccion):
    n = ["fortaleza", "hambre", "súper-héroe"].index(estado)
    if posicion not in coleccion[n]:
        return 0
    coleccion[n].remove(posicion)
    return n + 1

def mostrarMensaje(jugador):
    print(f"{jugador}, estás en la casilla {donde[jugador]} y tu estado es {como[jugador]}.")

def calcularRiqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + viveres * 0.5 + tesoros

print("¡Hola, exploradores! Bienvenidos al corredor.")
uno = input("¿Cómo se llama el primero? ").strip() or "Uno"
dos = input("¿Y el segundo? ").strip() or "Dos"
if dos == uno:
    dos += "2"
donde = {uno: 1, dos: 1}
como = {}
mochila = {uno: [], dos: []}
pisadas = {}
mapa = asignarPosicionElementos()

while 50 not in donde.values():
    for quien in (uno, dos):
        input(f"\n{quien}, sopla el dado y dale ENTER...")
        time.sleep(0.2)
        cara = LanzarDado()
        print(f"¡Sacaste {cara}!")
        n = donde[quien] + cara
        if n > 50:
            print("Uy, es demasiado. Te quedas donde estabas.")
            como[quien] = generarEstado()
            mostrarMensaje(quien)
            continue
        mia = pisadas.setdefault(n, quien) == quien
        if mia:
            print(f"Avanzas {cara} metros.")
        else:
            print(f"Qué pena, {pisadas[n]} ya pisó la {n}.")
            if 3 in mochila[quien] and input("¿Sacrificas un tesoro? (Si/No) ").lower().startswith("s"):
                mochila[quien].remove(3)
                print("Pierdes un tesoro pero avanzas.")
            else:
                n = n - 10 if n > 10 else 1
                print("Retrocedes.")
        donde[quien] = n
        como[quien] = generarEstado()
        mostrarMensaje(quien)
        if mia:
            mostrarElemento(n, mapa)
            premio = recogerElemento(como[quien], n, mapa)
            if premio != 0:
                mochila[quien].append(premio)
                print("¡Lo recoges!")
        if n == 50:
            break

print("\nSe acabó la aventura. Tabla final:")
tabla = []
for quien in (uno, dos):
    m = mochila[quien]
    total = calcularRiqueza(m.count(1), m.count(2), m.count(3))
    tabla.append((quien, total))
    print(f" {quien}: {m.count(1)} armas, {m.count(2)} víveres, {m.count(3)} tesoros = riqueza {total}")
if tabla[0][1] == tabla[1][1]:
    print("¡Es un empate!")
else:
    print(f"¡Felicidades {max(tabla)[0]}, eres el ganador!")
