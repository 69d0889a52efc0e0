import random

def asignarPosicionElementos():
  nums = [n for n in range(2, 51)]
  random.shuffle(nums)
  return nums[0:8], nums[8:16], nums[16:24]

def LanzarDado():
  return random.randint(1,6)

def generarEstado():
  return random.randrange(-3, 0)

def mostrarElemento(posicion, coleccion):
  nom = ('armas', 'viveres', 'tesoro')
  for x in range(len(coleccion)):
    if posicion in coleccion[x]:
      print('encontraste', nom[x])

def recogerElemento(estado, posicion, coleccion):
  res = 0
  lista = coleccion[abs(estado) - 1]
  if posicion in lista:
    del lista[lista.index(posicion)]
    res = abs(estado)
  return res

def mostrarMensaje(jugador):
  nom = ('fortaleza', 'hambre', 'superheroe')
  print('jugador', jugador, 'estas en', p[jugador], 'con', nom[abs(e[jugador]) - 1])

def calcularRiqueza(armas, viveres, tesoros):
  return (armas/2 + 1)*100 + 0.5*viveres + tesoros

# el indice 0 no se usa
p = [0, 1, 1]
e = [0, -1, -1]
arm = [0, 0, 0]
viv = [0, 0, 0]
tes = [0, 0, 0]
pasillo = [0] * 51
cosas = asignarPosicionElementos()
j = 1
print('acumula tesoros v2')
while p[1] != 50 and p[2] != 50:
  print()
  input('va el jugador ' + str(j) + ' (enter)')
  d = LanzarDado()
  print('sacaste', d)
  sig = p[j] + d
  if pasillo[sig] == 3 - j:
    e[j] = generarEstado()
    print('ahi ya estuvo el otro')
    if tes[j] > 0 and input('botas un tesoro? si/no ') == 'si':
      tes[j] -= 1
      p[j] = sig
      print('avanzas igual')
    else:
      print('retrocedes')
      p[j] = sig - 10
      if p[j] < 1:
        p[j] = 1
  elif sig > 50:
    print('te pasaste, no avanzas')
  else:
    print('avanzas')
    p[j] = sig
    pasillo[sig] = j
    e[j] = generarEstado()
    mostrarElemento(sig, cosas)
    r = recogerElemento(e[j], sig, cosas)
    if r == 1:
      arm[j] += 1
    elif r == 2:
      viv[j] += 1
    elif r == 3:
      tes[j] += 1
    if r:
      print('te lo llevas')
  mostrarMensaje(j)
  j = 3 - j

t1 = calcularRiqueza(arm[1], viv[1], tes[1])
t2 = calcularRiqueza(arm[2], viv[2], tes[2])
print('\nriqueza del jugador 1:', t1)
print('riqueza del jugador 2:', t2)
if t1 > t2:
  print('gano el jugador 1!!')
elif t1 < t2:
  print('gano el jugador 2!!')
else:
  print('empataron')
