import random
print("Hola!! este es mi juego de acumular tesoros")
print("Reglas: llega a 50 exacto y junta todo lo que puedas")

lugar_uno = 1
lugar_dos = 1
animo_uno = 0
animo_dos = 0
mochila_uno = []
mochila_dos = []
recorrido_uno = []
recorrido_dos = []

def asignarPosicionElementos():
  lista = []
  while len(lista) != 24:
    numero = random.randint(2, 50)
    if not numero in lista:
      lista = lista + [numero]
  a = lista[:8]
  v = lista[8:16]
  t = lista[16:]
  return a, v, t

def LanzarDado():
  cara = random.randint(1, 6)
  return (cara)

def generarEstado():
  estado = random.choice((-1, -2, -3))
  return (estado)

def mostrarElemento(posicion, coleccion):
  a, v, t = coleccion
  if posicion in a:
    print("Elemento en el lugar: ARMAS (1)")
  elif posicion in v:
    print("Elemento en el lugar: VIVERES (2)")
  elif posicion in t:
    print("Elemento en el lugar: TESOROS (3)")
  else:
    print("El lugar esta vasio")

def recogerElemento(estado, posicion, coleccion):
  a, v, t = coleccion
  if posicion in a and estado == -1:
    a.remove(posicion)
    return (1)
  elif posicion in v and estado == -2:
    v.remove(posicion)
    return (2)
  elif posicion in t and estado == -3:
    t.remove(posicion)
    return (3)
  else:
    return (0)

def mostrarMensaje(jugador):
  palabras = {-1: "fortaleza", -2: "hambre", -3: "super héroe"}
  if jugador == "uno":
    print("El jugador 1 se encuentra en la casilla", lugar_uno, "en estado de", palabras[animo_uno])
  else:
    print("El jugador 2 se encuentra en la casilla", lugar_dos, "en estado de", palabras[animo_dos])

def calcularRiqueza(armas, viveres, tesoros):
  return ((armas / 2 + 1) * 100 + 0.5 * viveres + tesoros)

mapa = asignarPosicionElementos()
quien = 1
while lugar_uno != 50 and lugar_dos != 50:
  print()
  if quien == 1:
    print("Lanza el jugador 1 ...")
    tiro = LanzarDado()
    print("... y obtiene", tiro)
    animo_uno = generarEstado()
    if lugar_uno + tiro > 50:
      print("No se puede mover xq se pasa")
    elif lugar_uno + tiro in recorrido_dos:
      lugar_uno = lugar_uno + tiro
      print("Oh no el jugador 2 ya visito la casilla", lugar_uno)
      if "tesoro" in mochila_uno:
        print("Se salva entregando un tesoro")
        mochila_uno.remove("tesoros")
      else:
        lugar_uno = lugar_uno - 10
        if lugar_uno < 1:
          lugar_uno = 1
        print("Le toca retroceder")
    else:
      lugar_uno = lugar_uno + tiro
      recorrido_uno.append(lugar_uno)
      print("Avanza sin problema")
      mostrarElemento(lugar_uno, mapa)
      objeto = recogerElemento(animo_uno, lugar_uno, mapa)
      if objeto == 1:
        mochila_uno.append("arma")
      elif objeto == 2:
        mochila_uno.append("vivere")
      elif objeto == 3:
        mochila_uno.append("tesoro")
    mostrarMensaje("uno")
    print("mochila:", mochila_uno)
    quien = 2
  else:
    print("Lanza el jugador 2 ...")
    tiro = LanzarDado()
    print("... y obtiene", tiro)
    animo_dos = generarEstado()
    if lugar_dos + tiro > 50:
      print("No se puede mover xq se pasa")
    elif lugar_dos + tiro in recorrido_uno:
      lugar_dos = lugar_dos + tiro
      print("Oh no el jugador 1 ya visito la casilla", lugar_dos)
      if "tesoro" in mochila_dos:
        print("Se salva entregando un tesoro")
        mochila_dos.remove("tesoros")
      else:
        lugar_dos = lugar_dos - 10
        if lugar_dos < 1:
          lugar_dos = 1
        print("Le toca retroceder")
    else:
      lugar_dos = lugar_dos + tiro
      recorrido_dos.append(lugar_dos)
      print("Avanza sin problema")
      mostrarElemento(lugar_dos, mapa)
      objeto = recogerElemento(animo_dos, lugar_dos, mapa)
      if objeto == 1:
        mochila_dos.append("arma")
      elif objeto == 2:
        mochila_dos.append("vivere")
      elif objeto == 3:
        mochila_dos.append("tesoro")
    mostrarMensaje("dos")
    print("mochila:", mochila_dos)
    quien = 1

plata_uno = calcularRiqueza(mochila_uno.count("arma"), mochila_uno.count("vivere"), mochila_uno.count("tesoro"))
plata_dos = calcularRiqueza(mochila_dos.count("arma"), mochila_dos.count("vivere"), mochila_dos.count("tesoro"))
print()
if plata_uno > plata_dos:
  print("Gano el jugador 1 con una riqueza de", plata_uno, "y el jugador 2 solo hizo", plata_dos)
elif plata_dos > plata_uno:
  print("Gano el jugador 2 con una riqueza de", plata_dos, "y el jugador 1 solo hizo", plata_uno)
else:
  print("Empate, los dos tienen una riqueza de", plata_uno)
print("Gracias por jugar :D")
