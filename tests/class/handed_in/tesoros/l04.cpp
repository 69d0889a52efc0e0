// Fundamentos de programacion - taller
#include <iostream>
#include <vector>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;

struct jugador {
    string nombre;
    int posicion;
    int estado;
    int armas;
    int viveres;
    int tesoros;
};

bool esta(vector<int> v, int x){
    for(int i=0;i<(int)v.size();i++){
        if(v[i]==x){
            return true;
        }
    }
    return false;
}

vector< vector<int> > asignarPosicionElementos(){
    vector<int> a,v,t,todos;
    while(todos.size()<24){
        int x=2+rand()%49;
        if(esta(todos,x)==false){
            todos.push_back(x);
            if(a.size()<8){ a.push_back(x); }
            else if(v.size()<8){ v.push_back(x); }
            else { t.push_back(x); }
        }
    }
    vector< vector<int> > c;
    c.push_back(a);
    c.push_back(v);
    c.push_back(t);
    return c;
}

int LanzarDado(){
    return 1+rand()%6;
}

int generarEstado(){
    return rand()%3-3;
}

void mostrarElemento(int posicion, vector< vector<int> > c){
    if(esta(c[0],posicion)) cout<<"Encontraste un ARMA"<<endl;
    else if(esta(c[1],posicion)) cout<<"Encontraste VIVERES"<<endl;
    else if(esta(c[2],posicion)) cout<<"Encontraste un TESORO"<<endl;
    else cout<<"No encontraste nada"<<endl;
}

int recogerElemento(int estado,int posicion, vector< vector<int> > &c){
    for(int i=0;i<8;i++){
        if(estado==-1 && c[0][i]==posicion){ c[0][i]=-1; return 1; }
        if(estado==-2 && c[1][i]==posicion){ c[1][i]=-1; return 2; }
        if(estado==-3 && c[2][i]==posicion){ c[2][i]=-1; return 3; }
    }
    return 0;
}

void mostrarMensaje(jugador j){
    cout<<j.nombre<<" -> posicion: "<<j.posicion<<" , estado: ";
    if(j.estado==-1) cout<<"FORTALEZA"<<endl;
    if(j.estado==-2) cout<<"HAMBRE"<<endl;
    if(j.estado==-3) cout<<"SUPER-HEROE"<<endl;
}

double calcularRiqueza(int armas,int viveres,int tesoros){
    double r;
    r=(armas/2+1)*100+0.5*viveres+tesoros;
    return r;
}

int main(){
    srand(time(NULL));
    jugador a={"",1,0,0,0,0};
    jugador b={"",1,0,0,0,0};
    vector<int> va,vb;
    int d,e;
    char r;
    cout<<"Nombre del primer jugador: ";
    cin>>a.nombre;
    cout<<"Nombre del segundo jugador: ";
    cin>>b.nombre;
    vector< vector<int> > c=asignarPosicionElementos();
    while(true){
        cout<<"------------------------------"<<endl;
        cout<<"TURNO DE "<<a.nombre<<endl;
        d=LanzarDado();
        cout<<"El dado cayo en "<<d<<endl;
        if(a.posicion+d<=50){
            a.posicion=a.posicion+d;
            a.estado=generarEstado();
            if(esta(vb,a.posicion)){
                r='n';
                if(a.tesoros>0){
                    cout<<"Casilla ya visitada. Quieres botar un tesoro? (s/n) ";
                    cin>>r;
                }
                if(r=='s'||r=='S'){
                    a.tesoros--;
                    cout<<"Botas un tesoro y AVANZAS"<<endl;
                }else{
                    cout<<"RETROCEDES porque ya fue visitada"<<endl;
                    a.posicion=a.posicion-10;
                    if(a.posicion<=0) a.posicion=1;
                }
                mostrarMensaje(a);
            }else{
                cout<<"AVANZAS"<<endl;
                mostrarMensaje(a);
                mostrarElemento(a.posicion,c);
                e=recogerElemento(a.estado,a.posicion,c);
                if(e==1) a.armas++;
                if(e==2) a.viveres++;
                if(e==3) a.tesoros++;
                if(e!=0) cout<<"Lo recoges"<<endl;
            }
            va.push_back(a.posicion);
        }else{
            cout<<"Te pasaste, pierdes el turno"<<endl;
            mostrarMensaje(a);
        }
        if(a.posicion==50) break;

        cout<<"------------------------------"<<endl;
        cout<<"TURNO DE "<<b.nombre<<endl;
        d=LanzarDado();
        cout<<"El dado cayo en "<<d<<endl;
        if(b.posicion+d<=50){
            b.posicion=b.posicion+d;
            b.estado=generarEstado();
            if(esta(va,b.posicion)){
                r='n';
                if(b.tesoros>0){
                    cout<<"Casilla ya visitada. Quieres botar un tesoro? (s/n) ";
                    cin>>r;
                }
                if(r=='s'||r=='S'){
                    b.tesoros--;
                    cout<<"Botas un tesoro y AVANZAS"<<endl;
                }else{
                    cout<<"RETROCEDES porque ya fue visitada"<<endl;
                    b.posicion=b.posicion-10;
                    if(b.posicion<=0) b.posicion=1;
                }
                mostrarMensaje(b);
            }else{
                cout<<"AVANZAS"<<endl;
                mostrarMensaje(b);
                mostrarElemento(b.posicion,c);
                e=recogerElemento(b.estado,b.posicion,c);
                if(e==1) b.armas++;
                if(e==2) b.viveres++;
                if(e==3) b.tesoros++;
                if(e!=0) cout<<"Lo recoges"<<endl;
            }
            vb.push_back(b.posicion);
        }else{
            cout<<"Te pasaste, pierdes el turno"<<endl;
            mostrarMensaje(b);
        }
        if(b.posicion==50) break;
    }
    double ra=calcularRiqueza(a.armas,a.viveres,a.tesoros);
    double rb=calcularRiqueza(b.armas,b.viveres,b.tesoros);
    cout<<"========= RESULTADOS ========="<<endl;
    cout<<a.nombre<<" armas="<<a.armas<<" viveres="<<a.viveres<<" tesoros="<<a.tesoros<<" RIQUEZA="<<ra<<endl;
    cout<<b.nombre<<" armas="<<b.armas<<" viveres="<<b.viveres<<" tesoros="<<b.tesoros<<" RIQUEZA="<<rb<<endl;
    if(ra>rb) cout<<"GANO "<<a.nombre<<endl;
    else if(rb>ra) cout<<"GANO "<<b.nombre<<endl;
    else cout<<"EMPATE"<<endl;
    return 0;
}
