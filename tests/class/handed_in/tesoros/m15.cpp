#include <iostream>
#include <string>
#include <vector>
#include <cstdlib>
#include <ctime>
using namespace std;

string nom1,nom2;
int casilla1=1,casilla2=1,estado1=-1,estado2=-1;
int cont1[4],cont2[4];
bool paso1[51],paso2[51];
vector<vector<int>> todo;

vector<vector<int>> asignarPosicionElementos()
{
    vector<int> a,b,c;
    int num[49];
    for(int i=0;i<49;i++){num[i]=i+2;}
    for(int i=0;i<49;i++){
        int k=i+rand()%(49-i);
        int aux=num[i]; num[i]=num[k]; num[k]=aux;
    }
    for(int i=0;i<8;i++){a.push_back(num[i]);}
    for(int i=8;i<16;i++){b.push_back(num[i]);}
    for(int i=16;i<24;i++){c.push_back(num[i]);}
    vector<vector<int>> r;
    r.push_back(a); r.push_back(b); r.push_back(c);
    return r;
}
int lanzarDado()
{
    int d; d=rand()%6; d=d+1; return d;
}
int generarEstado()
{
    int e; e=rand()%3; e=e+1; e=e*(-1); return e;
}
void mostrarElemento(int posicion,vector<vector<int>> coleccion)
{
    string s="NADA";
    for(int i=0;i<8;i++){
        if(coleccion[0][i]==posicion){s="ARMAS";}
        if(coleccion[1][i]==posicion){s="VIVERES";}
        if(coleccion[2][i]==posicion){s="TESOROS";}
    }
    cout<<"EN ESTE LUGAR HAY "<<s<<endl;
}
int recogerElemento(int estado,int posicion,vector<vector<int>> coleccion)
{
    int r=0;
    for(int i=0;i<8;i++){
        if(coleccion[0][i]==posicion && estado==-1){r=1;}
        if(coleccion[1][i]==posicion && estado==-2){r=2;}
        if(coleccion[2][i]==posicion && estado==-3){r=3;}
    }
    return r;
}
void mostrarMensaje(int jugador)
{
    int e,c;
    if(jugador==1){e=estado1;c=casilla1;}else{e=estado2;c=casilla2;}
    cout<<"SU NUEVA POSICION ES "<<c<<" Y SU ESTADO ES ";
    if(e==-1){cout<<"FORTALEZA"<<endl;}
    if(e==-2){cout<<"HAMBRE"<<endl;}
    if(e==-3){cout<<"SUPER HEROE"<<endl;}
}
float calcularRiqueza(float armas,float viveres,float tesoros)
{
    return ((armas/2)+1)*100+(0.5*viveres)+tesoros;
}

int main()
{
    int dado,resp,r;
    srand(time(NULL));
    cout<<"INGRESE EL NOMBRE DEL JUGADOR 1: "; cin>>nom1;
    cout<<"INGRESE EL NOMBRE DEL JUGADOR 2: "; cin>>nom2;
    todo=asignarPosicionElementos();
inicio:
    cout<<endl<<"ES EL TURNO DE "<<nom1<<endl;
    dado=lanzarDado();
    cout<<"EL RESULTADO DEL DADO ES "<<dado<<endl;
    if(casilla1+dado>50){cout<<"NO AVANZA PORQUE SE SALE"<<endl;}
    else{
        casilla1+=dado;
        estado1=generarEstado();
        cout<<"USTED AVANZA"<<endl;
        if(paso2[casilla1]==true){
            resp=0;
            if(cont1[3]>=1){cout<<"CASILLA VISITADA. DESEA DEJAR UN TESORO? (1=SI 0=NO): "; cin>>resp;}
            if(resp==1){cont1[3]--; cout<<"DEJO UN TESORO"<<endl;}
            else{
                cout<<"PERO RETROCEDE, EL OTRO LLEGO ANTES"<<endl;
                if(casilla1>10){casilla1-=10;}else{casilla1=1;}
            }
        }
        else if(paso1[casilla1]==false){
            paso1[casilla1]=true;
            mostrarElemento(casilla1,todo);
            r=recogerElemento(estado1,casilla1,todo);
            if(r!=0){cont1[r]++; cout<<"RECOGIO EL ELEMENTO TIPO "<<r<<endl;}
        }
    }
    mostrarMensaje(1);
    if(casilla1==50){goto fin;}

    cout<<endl<<"ES EL TURNO DE "<<nom2<<endl;
    dado=lanzarDado();
    cout<<"EL RESULTADO DEL DADO ES "<<dado<<endl;
    if(casilla2+dado>50){cout<<"NO AVANZA PORQUE SE SALE"<<endl;}
    else{
        casilla2+=dado;
        estado2=generarEstado();
        cout<<"USTED AVANZA"<<endl;
        if(paso1[casilla2]==true){
            resp=0;
            if(cont2[3]>=1){cout<<"CASILLA VISITADA. DESEA DEJAR UN TESORO? (1=SI 0=NO): "; cin>>resp;}
            if(resp==1){cont2[3]--; cout<<"DEJO UN TESORO"<<endl;}
            else{
                cout<<"PERO RETROCEDE, EL OTRO LLEGO ANTES"<<endl;
                if(casilla2>10){casilla2-=10;}else{casilla2=1;}
            }
        }
        else if(paso2[casilla2]==false){
            paso2[casilla2]=true;
            mostrarElemento(casilla2,todo);
            r=recogerElemento(estado2,casilla2,todo);
            if(r!=0){cont2[r]++; cout<<"RECOGIO EL ELEMENTO TIPO "<<r<<endl;}
        }
    }
    mostrarMensaje(2);
    if(casilla2!=50){goto inicio;}
fin:
    float total1=calcularRiqueza(cont1[1],cont1[2],cont1[3]);
    float total2=calcularRiqueza(cont2[1],cont2[2],cont2[3]);
    cout<<endl<<"LA RIQUEZA DE "<<nom1<<" ES "<<total1<<endl;
    cout<<"LA RIQUEZA DE "<<nom2<<" ES "<<total2<<endl;
    if(total1>total2){cout<<"EL GANADOR ES "<<nom1<<endl;}
    else if(total2>total1){cout<<"EL GANADOR ES "<<nom2<<endl;}
    else{cout<<"NO HAY GANADOR, EMPATE"<<endl;}
    return 0;
}
